import { html, type TemplateResult } from 'lit';

const ROBE = 'M15 133c0-17 14-25 35-26 21 1 35 9 35 26z';
const FACE = 'M37 74h26v14c0 8-4 13-8 15v6l-5 5-5-5v-6c-4-2-8-7-8-15z';
const EYES = 'M44 84a1.7 2 0 1 0 .1 0zM56 84a1.7 2 0 1 0 .1 0z';
const SMILE = 'M45 95q5 2 10 0-5 7-10 0z';

/** The portraits, each from back to front. What has no fill of its own is in the suit's colour. */
export const COURTS: Partial<Record<string, TemplateResult>> = {
  J: html`<svg>
    <path fill="#7d8790" d="M72 133l4-68h2.5l-3 68zM76 67c-1-9 3-13 9-12 5 2 1 8-7 12z" />
    <path fill="#b5702f" d="M35 74h30c3 8 4 14 1 21H34c-3-7-2-13 1-21z" />
    <path d=${ROBE} />
    <path fill="#fff" d="M44 105l6 7 6-7 7 4-7 9-6-6-6 6-7-9z" />
    <path fill="#eab53c" d="M30 116l5 8-5 8-5-8zM70 116l5 8-5 8-5-8z" />
    <path fill="#f8d7b4" d=${FACE} />
    <path d="M25 80c-3-3 3-6 7-7 1-16 38-17 38 0 0 5-14 4-22 5s-18 5-23 2z" />
    <path fill="#eab53c" d="M52 54a4 4 0 1 0 .1 0zM33 72q18-4 37 0v3q-20-3-39 0z" />
    <path fill="#33262b" d=${EYES} />
    <path fill="#c2453f" d=${SMILE} />
  </svg>`,
  Q: html`<svg>
    <path
      fill="#7a4426"
      d="M50 66c-21 0-19 21-23 33-3 9 3 15 12 14h22c9 1 15-5 12-14-4-12-2-33-23-33z"
    />
    <path d=${ROBE} />
    <path fill="#eab53c" d="M33 110l17-4 17 4q-17 20-34 0z" />
    <path fill="#f8d7b4" d="M39 108h22q-11 15-22 0z" />
    <path fill="#f8d7b4" d=${FACE} />
    <path fill="#7a4426" d="M36 72h28v15q-10-3-14-11-4 8-14 11z" />
    <path fill="#eab53c" d="M38 72l-5-15 10 6 7-12 7 12 10-6-5 15q-12-4-24 0z" />
    <path d="M50 60l3 4-3 4-3-4z" />
    <path fill="#33262b" d=${EYES} />
    <path fill="#c2453f" d=${SMILE} />
  </svg>`,
  K: html`<svg>
    <path fill="#aeb4ba" d="M34 75h32c4 10 6 20 2 28H32c-4-8-2-18 2-28z" />
    <path d=${ROBE} />
    <path fill="#eab53c" d="M27 112l10-5 6 26h-9zM73 112l-10-5-6 26h9z" />
    <path fill="#f8d7b4" d=${FACE} />
    <path fill="#e9ebee" d="M36 88c3 7 9 2 14 4 5-2 11 3 14-4 2 15-5 24-14 29-9-5-16-14-14-29z" />
    <path fill="#eab53c" d="M34 78l-5-22 12 9 9-14 9 14 12-9-5 22z" />
    <path d="M33 73h34l-1 4H34zM50 61l3 4-3 4-3-4z" />
    <path fill="#33262b" d=${EYES} />
    <path fill="#c2453f" d="M46 98h8q-4 4-8 0z" />
  </svg>`,
};
