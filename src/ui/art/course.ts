import { html, type TemplateResult } from 'lit';

/** A row of treetops: dots, which a wide round stroke turns into discs. */
const trees = (spacing: number, top: number): string =>
  [...Array(Math.floor(1400 / spacing)).keys()]
    .map((index) => {
      const height = Math.sin(index * index) * 5 + Math.sin((index * spacing) / 60 + top) * 9;
      return `M${index * spacing} ${Math.round(top + height)}v40`;
    })
    .join('');

let treeRows: [far: string, near: string] | undefined;

export function horizon(): TemplateResult {
  const [far, near] = (treeRows ??= [trees(17, 192), trees(21, 208)]);
  return html`<svg viewBox="0 0 1400 220" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
    <path
      class="cloud"
      d="M180 110h70M205 99h22M560 84h64M580 73h20M790 122h56M812 112h14M1130 96h80M1160 85h26"
    />
    <path class="hills" d="M0 220v-50q130-44 300-4t340-14 330 8 430-6v66z" />
    <path class="trees far" d=${far} />
    <path class="trees" d=${near} />
  </svg>`;
}

export const GREEN = html`<svg
  class="green"
  viewBox="0 0 400 200"
  preserveAspectRatio="none"
  aria-hidden="true"
>
  <path
    class="sand"
    d="M8 62C-4 36 30 14 62 20c16 3 30-12 52-6 16 6 4 20-20 26C56 50 22 88 8 62z"
  />
  <path
    class="turf"
    d="M14 130C18 70 110 62 190 44S392 4 392 100c0 90-100 110-200 110S10 190 14 130z"
  />
</svg>`;

/** The ball rolls into the cup when the table is cleared. */
export const flag = (label: string): TemplateResult =>
  html`<svg class="flag" viewBox="0 0 80 120" aria-hidden="true">
    <path opacity=".13" d="M24 109l44-12 2 2-44 13z" />
    <ellipse cx="24" cy="110" rx="13" ry="5" fill="#10281b" />
    <path d="M24 6v106" stroke="#fdfbf4" stroke-width="3" stroke-linecap="round" />
    <path class="cloth" d="M25.5 7c16-6 30 6 48 1v33c-18 5-32-7-48-1z" />
    <text x="49" y="32">${label}</text>
    <circle class="ball" cx="58" cy="112" r="4.5" fill="#fff" />
  </svg>`;
