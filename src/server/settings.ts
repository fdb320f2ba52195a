import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { isDate } from '../shared/dates.js';
import type { DailySettings } from './daily.js';

export const HELP = `Usage: golf-club [flags]

Keeps the leaderboard of a Golf Solitaire daily, and signed-in readers' progress. It listens on
loopback, for your web server to pass requests to, and serves a page with the game at /.

The daily. These must be the same as the game's attributes:
  --series NAME          Your own daily. Default: the one that every site shares
  --time-zone ZONE       Whose midnight starts a day, such as Europe/London. Default: this machine's
  --first-date DATE      The date of No. 1, such as 2027-03-04. Default: no numbers
  --rule RULE            king-stop, standard, ace-on-king or wrap. Default: standard
  --difficulty LEVEL     any, easy, medium, hard or weekly. Default: any

The server:
  --port NUMBER          Default: $PORT, or 8617. 0 takes any free port
  --data FOLDER          For scores.jsonl and progress/. Default: ./club. $SCORES names another scores file
  --user-header NAME     The header in which your web server names the signed-in reader. It must
                         remove any that a visitor sends. Default: nobody is signed in
  --no-guests            Only signed-in readers may post
  --scores-a-day N       The most on a day's board. Default: 1000
  --posts-a-minute N     The most from an account or an address. Default: 30
  --help`;

const FLAGS = {
  series: { type: 'string' },
  'time-zone': { type: 'string' },
  'first-date': { type: 'string' },
  rule: { type: 'string' },
  difficulty: { type: 'string' },
  port: { type: 'string' },
  data: { type: 'string' },
  'user-header': { type: 'string' },
  'no-guests': { type: 'boolean' },
  'scores-a-day': { type: 'string' },
  'posts-a-minute': { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

export interface Settings {
  daily: DailySettings;
  port: number;
  scoresFile: string;
  progressFolder: string;
  userHeader?: string;
  allowsGuests: boolean;
  scoresADay: number;
  postsAMinute: number;
}

type Flag = keyof typeof FLAGS;

function refuse(flag: Flag, value: string, accepted: string): never {
  throw new RangeError(`Invalid --${flag} ${JSON.stringify(value)}: expected ${accepted}.`);
}

/** Less the padding and the quotes that a command picks up when it is pasted. Empty is absent. */
const tidy = (value?: string | boolean): string | undefined =>
  (typeof value === 'string' && value.trim().replace(/^['"“‘](.*)['"”’]$/, '$1')) || undefined;

function readZone(zone?: string): string {
  try {
    return new Intl.DateTimeFormat('en', { timeZone: zone }).resolvedOptions().timeZone;
  } catch {
    return refuse('time-zone', zone ?? '', 'an IANA name, such as Europe/London');
  }
}

function readDate(text: string): string {
  const date = text
    .split(/[-/. ]/)
    .map((part) => part.padStart(2, '0'))
    .join('-');
  return isDate(date)
    ? date
    : refuse('first-date', text, 'a real date, year first, such as 2027-03-04');
}

/** Undefined if help was asked for. The engine checks the rule and the difficulty. */
export function readSettings(args: string[], env: NodeJS.ProcessEnv): Settings | undefined {
  const { values } = parseArgs({ args, options: FLAGS });
  if (values.help) return undefined;
  const text = (flag: Flag): string | undefined => tidy(values[flag]);
  const word = (flag: Flag): string | undefined =>
    text(flag)
      ?.toLowerCase()
      .replace(/[\s_]+/g, '-');
  const number = (flag: Flag, absent: string, least: number, most: number): number => {
    const given = text(flag) ?? absent;
    const value = /^\d+$/.test(given) ? Number(given) : NaN;
    return value >= least && value <= most ? value : refuse(flag, given, `${least} to ${most}`);
  };

  const [firstDate, userHeader] = [text('first-date'), text('user-header')];
  if (userHeader && !/^[\w-]+$/.test(userHeader)) {
    refuse('user-header', userHeader, "a header's name, such as X-Forwarded-User");
  }
  if (values['no-guests'] && !userHeader) {
    throw new RangeError('--no-guests needs --user-header, or nobody could post.');
  }
  const folder = text('data') ?? 'club';
  if (statSync(folder, { throwIfNoEntry: false })?.isFile())
    refuse('data', folder, 'a folder, not a file');
  return {
    daily: {
      series: text('series'),
      timeZone: readZone(text('time-zone')),
      firstDate: firstDate && readDate(firstDate),
      rule: (word('rule') ?? 'standard') as DailySettings['rule'],
      difficulty: (word('difficulty') ?? 'any') as DailySettings['difficulty'],
    },
    port: number('port', env.PORT || '8617', 0, 65_535),
    scoresFile: env.SCORES ? resolve(env.SCORES) : resolve(folder, 'scores.jsonl'),
    progressFolder: resolve(folder, 'progress'),
    userHeader,
    allowsGuests: !values['no-guests'],
    scoresADay: number('scores-a-day', '1000', 1, 100_000),
    postsAMinute: number('posts-a-minute', '30', 1, 100_000),
  };
}
