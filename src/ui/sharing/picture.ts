// A result as a square picture, in the site's colours. It shows no card.
import type { SharedResult } from '../messages/share-text.js';

const SIZE = 1080;
const MIDDLE = SIZE / 2;
/** Text is squeezed to fit this. */
const WIDEST = 960;
const CUP = { x: 850, y: 560 };

/** As CSS, so that the browser works them out from the page's theme. */
const COLOURS = {
  sky: 'var(--_sky)',
  haze: 'color-mix(in srgb, var(--_sky) 16%, var(--_haze))',
  trees: 'color-mix(in srgb, var(--_felt) 66%, #06201a)',
  felt: 'var(--_felt)',
  green: 'color-mix(in srgb, var(--_felt) 72%, #eaffa0)',
  deep: 'var(--_deep)',
  accent: 'var(--_accent)',
  onAccent: 'var(--_on-accent)',
};

/** Each is 50 px high, and starts from the middle of its top. */
const SQUARE = 'h17q8 0 8 8v34q0 8-8 8h-34q-8 0-8-8v-34q0-8 8-8z';
const DISC = 'a25 25 0 1 0 .1 0z';

/** The message's emoji, drawn so that they look the same on every device. */
const MARKS: Record<string, [colour: string, shape: string]> = {
  '⬜': ['#ffffff38', SQUARE],
  '🟨': ['#ffcf4d', SQUARE],
  '🟩': ['#5fd07a', SQUARE],
  '🔥': ['#ff7a3d', 'c2 14 21 18 21 32 0 24-42 24-42 0q0-10 8-17l4 9q8-9 9-24z'],
  '⭐': ['#ffcf4d', 'l8 17 19 2-14 13 4 18-17-9-17 9 4-18-14-13 19-2z'],
  '🟢': ['#5fd07a', DISC],
  '⚪': ['#fff', DISC],
  '🟧': ['#ff9d42', SQUARE],
};

type Theme = Record<keyof typeof COLOURS | 'font', string>;
type Pen = CanvasRenderingContext2D;

function themeOf(frame: Element): Theme {
  const probe = frame.appendChild(frame.ownerDocument.createElement('i'));
  probe.style.setProperty('forced-color-adjust', 'none');
  const style = getComputedStyle(probe);
  const colours = Object.entries(COLOURS).map(([name, colour]) => {
    probe.style.color = colour;
    return [name, style.color];
  });
  const theme = { ...Object.fromEntries(colours), font: style.fontFamily } as Theme;
  frame.removeChild(probe);
  return theme;
}

function fill(pen: Pen, colour: string | CanvasGradient, path: string): void {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}

const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${across * 2} 0a${across} ${down} 0 1 0 ${-across * 2} 0`;

const band = (top: number, bottom: number): string => `M0 ${top}H${SIZE}V${bottom}H0z`;

function drawCourse(pen: Pen, theme: Theme, isCleared: boolean): void {
  const sky = pen.createLinearGradient(0, 120, 0, 480);
  sky.addColorStop(0, theme.sky);
  sky.addColorStop(1, theme.haze);
  fill(pen, sky, band(0, 480));
  pen.globalAlpha = 0.45;
  for (let ray = 0; isCleared && ray < 24; ray++) {
    const [from, to] = [ray, ray + 0.5].map((turn) => {
      const angle = (turn * Math.PI) / 12;
      return `L${CUP.x + SIZE * Math.cos(angle)} ${CUP.y + SIZE * Math.sin(angle)}`;
    });
    fill(pen, theme.accent, `M${CUP.x} ${CUP.y}${from}${to}`);
  }
  pen.globalAlpha = 1;
  for (let x = 0; x <= SIZE; x += 54)
    fill(pen, theme.trees, oval(x, 455 + Math.sin(x * x) * 16, 48));
  fill(pen, theme.felt, band(470, SIZE));
  fill(pen, theme.green, oval(760, 565, 300, 70));
  fill(pen, '#10281b', oval(CUP.x, CUP.y, 36, 13));
  fill(pen, '#fdfbf4', `M${CUP.x - 4} ${CUP.y}v-320h8v320z`);
  fill(pen, theme.accent, `M${CUP.x + 4} 242c46-18 86 18 140 3v96c-54 15-94-21-140-3z`);
  fill(pen, theme.deep, band(0, 170) + band(660, SIZE));
}

/** The ball lies as far from the cup as the result left it, at the end of its dotted flight. */
function drawShot(pen: Pen, short: number): void {
  const x = CUP.x - 330 * Math.sqrt(short);
  pen.strokeStyle = '#fff';
  pen.lineWidth = 8;
  pen.lineCap = 'round';
  pen.setLineDash([0, 22]);
  pen.stroke(new Path2D(`M${x} ${CUP.y - 8}Q${x - 90} 60 300 330`));
  fill(pen, '#fff', oval(x, CUP.y - 6, 16));
}

function drawMarks(pen: Pen, marks: string[]): void {
  marks.forEach((mark, index) => {
    const [colour, shape] = MARKS[mark];
    fill(pen, colour, `M${MIDDLE + (index + 0.5 - marks.length / 2) * 58} 815${shape}`);
  });
}

/** `site` is the name of the link's host, and may be empty. */
export function pictureOf(frame: HTMLElement, result: SharedResult, site: string): File {
  const theme = themeOf(frame);
  const canvas = frame.ownerDocument.createElement('canvas');
  canvas.width = canvas.height = SIZE;
  const pen = canvas.getContext('2d') as Pen;
  const write = (
    text: string,
    size: number,
    y: number,
    colour = '#fff',
    x = MIDDLE,
    room = WIDEST,
  ): void => {
    pen.font = `${size > 40 ? 800 : 500} ${size}px ${theme.font}`;
    pen.fillStyle = colour;
    pen.fillText(text, x, y, room);
  };
  pen.textAlign = 'center';
  pen.direction = frame.dir === 'rtl' ? 'rtl' : 'ltr';
  drawCourse(pen, theme, !result.short);
  drawShot(pen, result.short);
  write(result.title, 66, 88);
  write(result.game, 34, 140);

  const [medal, ink] = result.short ? ['#fff', '#1d2b24'] : [theme.accent, theme.onAccent];
  fill(pen, theme.deep, oval(250, 420, 182));
  fill(pen, medal, oval(250, 420, 170));
  write(result.score, 170, 455, ink, 250, 280);
  write(result.scoreName, 40, 520, ink, 250, 230);

  write(result.headline, 92, 770);
  drawMarks(pen, result.marks);
  write(result.longestChain, 40, 935);
  write(result.notes.join(' · '), 36, 985);
  write(site, 30, 1048);

  // Unlike `toBlob`, this does not wait, so the press still counts when the share sheet is asked for.
  const bytes = [...atob(canvas.toDataURL().split(',')[1])].map((byte) => byte.charCodeAt(0));
  return new File([new Uint8Array(bytes)], 'golf-solitaire.png', { type: 'image/png' });
}
