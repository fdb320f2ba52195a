import { animate } from './animate.js';

const PIECES = 70;

/** Throws confetti up from a layer's centre, to flutter down. Each piece removes itself. */
export function throwConfetti(layer: Element, delay: number): void {
  for (let index = 0; index < PIECES; index++) {
    const piece = document.createElement('i');
    const [across, up, spin] = [Math.random() - 0.5, Math.random(), Math.random() - 0.5];
    const at = (x: number, y: number, turns: number): string =>
      `translate(${across * x}cqw,${y}cqh) rotate3d(1,${spin},${across},${turns}turn)`;
    const flight = animate(
      piece,
      {
        transform: [at(0, 0, 0), at(90, -30 * up, 1), at(130, 75 - 30 * up, 4 + 3 * spin)],
        opacity: [1, 1, 0],
        offset: [0, 0.2, 1],
        easing: ['ease-out', 'ease-in'],
      },
      { duration: 2200 + 1200 * Math.random(), delay: delay + index * 5 },
    );
    if (!flight) return;
    layer.append(piece);
    flight.onfinish = flight.oncancel = () => piece.parentNode?.removeChild(piece);
  }
}
