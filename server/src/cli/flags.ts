import { parseArgs } from 'node:util';
import type { ClubOptions } from '../api.js';
import { refuse, type Dates } from '../settings.js';

export const HELP = `Usage: golf-club [flags]

Runs a Golf Solitaire league: its tables, its members and their progress. It serves a page with the
game at /, and prints the link to the organiser's desk when it first starts.

The daily:
  --series NAME          Your own daily. Default: the one that every site shares
  --time-zone ZONE       Whose midnight starts a day, such as Europe/London. Default: this machine's
  --first-date DATE      The date of No. 1, such as 2027-03-04. Default: no numbers
  --rule RULE            king-stop, standard, ace-on-king or wrap. Default: standard
  --difficulty LEVEL     any, easy, medium, hard or weekly. Default: any
  --season FROM..TO      A season's first and last day. Repeat it for each season.
                         Default: each calendar month

Who may post:
  --no-guests            Only members and signed-in readers
  --user-header NAME     The header in which your web server names the signed-in reader. It must
                         remove any that a visitor sends. Default: nobody is signed in
  --scores-a-day N       Guests are refused once a day has this many scores. Default: no limit
  --posts-a-minute N     The most from an account, a member or a guest's address.
                         Default: 30 from each player

Where it listens:
  --host ADDRESS         Default: 127.0.0.1. Use 0.0.0.0 on a platform host
  --port NUMBER          Default: $PORT, or 8617. 0 takes any free port
  --trust-proxy RANGE    Whose forwarded headers to believe: an address, a range such as
                         10.0.0.0/8, or private. May be repeated. Default: loopback's, if it listens there
  --origin URL           Another site whose pages may use it. May be repeated

Its data:
  --data FOLDER          For its SQLite file. Default: ./club
  --database URL         A PostgreSQL database to use instead, which several servers may share

Instead of starting:
  --new-desk-link        Print a new link to the desk, and end the old one
  --restore FILE         Put a backup from the desk into an empty club
  --version, --help`;

const TEXT = { type: 'string' } as const;
const TEXTS = { type: 'string', multiple: true } as const;
const SWITCH = { type: 'boolean' } as const;

const FLAGS = {
  ...{ series: TEXT, 'time-zone': TEXT, 'first-date': TEXT, rule: TEXT, difficulty: TEXT },
  ...{ season: TEXTS, 'no-guests': SWITCH, 'user-header': TEXT },
  ...{ 'scores-a-day': TEXT, 'posts-a-minute': TEXT },
  ...{ host: TEXT, port: TEXT, 'trust-proxy': TEXTS, origin: TEXTS, data: TEXT, database: TEXT },
  ...{ 'new-desk-link': SWITCH, restore: TEXT, version: SWITCH, help: { ...SWITCH, short: 'h' } },
} as const;

type Flag = keyof typeof FLAGS;

export interface Command {
  task: 'serve' | 'help' | 'version' | 'new-desk-link';
  /** The backup to restore, in place of the task. */
  backup?: string;
  options: ClubOptions;
  host: string;
  port: number;
  proxies: string[];
  userHeader?: string;
}

/** Less the padding and the quotes that a command picks up when it is pasted. */
const tidy = (value: string): string => value.trim().replace(/^['"“‘](.*)['"”’]$/, '$1');

function readSeason(text: string): Dates {
  const [from, to, ...rest] = text.split(/\.{2,3}|…/);
  if (!to || rest.length) refuse('season', text, 'two dates, such as 2027-03-01..2027-05-31');
  return { from, to };
}

export function readFlags(args: string[], env: NodeJS.ProcessEnv): Command {
  const { values } = parseArgs({ args, options: FLAGS });
  const texts = (flag: Flag): string[] =>
    [values[flag]].flat().flatMap((value) => (typeof value === 'string' && tidy(value)) || []);
  const text = (flag: Flag): string | undefined => texts(flag)[0];
  const word = (flag: Flag): string | undefined =>
    text(flag)
      ?.toLowerCase()
      .replace(/[\s_]+/g, '-');
  const number = (
    flag: Flag,
    least: number,
    most: number,
    given = text(flag),
  ): number | undefined => {
    if (!given) return undefined;
    const value = /^\d+$/.test(given) ? Number(given) : NaN;
    return value >= least && value <= most ? value : refuse(flag, given, `${least} to ${most}`);
  };

  const userHeader = text('user-header');
  if (userHeader && !/^[\w-]+$/.test(userHeader)) {
    refuse('user-header', userHeader, "a header's name, such as X-Forwarded-User");
  }
  return {
    task: (['help', 'version', 'new-desk-link'] as const).find((flag) => values[flag]) ?? 'serve',
    backup: text('restore'),
    host: text('host')?.replace(/^\[(.*)\]$/, '$1') ?? '127.0.0.1',
    port: number('port', 0, 65_535, text('port') ?? env.PORT) ?? 8617,
    proxies: texts('trust-proxy'),
    userHeader,
    options: {
      series: text('series'),
      timeZone: text('time-zone'),
      firstDate: text('first-date'),
      rule: word('rule') as ClubOptions['rule'],
      difficulty: word('difficulty') as ClubOptions['difficulty'],
      seasons: texts('season').map(readSeason),
      data: text('data'),
      // An unset variable in the command must not quietly start an empty club on SQLite.
      database: values.database === undefined ? undefined : tidy(values.database),
      origins: texts('origin'),
      accounts: !!userHeader,
      guests: !values['no-guests'],
      scoresADay: number('scores-a-day', 1, 10_000_000),
      postsAMinute: number('posts-a-minute', 1, 100_000),
    },
  };
}
