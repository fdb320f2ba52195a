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

/** It stands in its cup. CSS gives the pole's height, and the cloth's width as the font's size. */
export const flag = (label: string): TemplateResult =>
  html`<div class="flag" aria-hidden="true">
    <svg viewBox="0 0 48 40">
      <path class="cloth" d="M48 3C32-3 18 9 0 4v33c18 5 32-7 48-1z" />
      <text x="24" y="28">${label}</text>
    </svg>
  </div>`;
