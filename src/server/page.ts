// The page at /, which is also an example of the three tags.
import type { Settings } from './settings.js';

/** One try at today's deal, with no help to take by mistake. */
const DISABLED = 'retry undo hint menu archive';

export const PAGE_STYLES = `:root { color-scheme: light dark; font-family: ui-rounded, system-ui, sans-serif; }
body { max-width: 960px; margin: 8px auto; padding-inline: 8px; }
h1 { margin: 0 4px 8px; font-size: 1.25rem; overflow-wrap: anywhere; }
`;

const escape = (text: string): string =>
  text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

export function pageOf({ daily, userHeader }: Settings): string {
  const { series, timeZone, firstDate, rule, difficulty } = daily;
  const attributes = Object.entries({
    series,
    'time-zone': timeZone,
    'first-date': firstDate,
    rule,
    difficulty,
  })
    .flatMap(([name, value]) => (value ? `${name}="${escape(value)}"` : []))
    .join(' ');
  const title = escape(series ?? 'Golf Solitaire');
  return `<!doctype html>
<html lang="en-GB">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="page.css">
<script type="module" src="golf-solitaire.js"></script>
<script type="module" src="golf-club.js"></script>
<main>
<h1>${title}</h1>
<golf-solitaire mode="daily" ${attributes} theme="auto" disable="${DISABLED}"></golf-solitaire>
${userHeader ? '<golf-sync src="progress"></golf-sync>' : ''}
<golf-leaderboard src="./"></golf-leaderboard>
</main>
</html>
`;
}
