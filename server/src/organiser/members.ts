// Makes members of a list of names, as people paste it.
import { Rejection } from '../../../src/club/protocol.js';
import type { NewMembers } from '../../desk/answers.js';
import type { Club } from '../context.js';
import { newLink } from '../players/links.js';
import { ownerOfName, readName } from '../players/names.js';
import { addPlayer } from '../players/players.js';
import { randomText } from '../secrets.js';

const MOST_AT_ONCE = 1000;
const LONGEST_LINE = 1000;

const BULLET = /^(?:[-*•·–]\s+|\d{1,4}[.)]\s+|\d{1,4}\t)/;
const EMAIL = /[<(]?[\w.+-]+@[\w-]+\.[\w.-]+[>)]?/g;
const HEADING = /^"?((first|full|member|player) ?)?(names?|members?|players?)"?([\t,;]|$)/i;
const PADDING = /^[\s,;"“”]+|[\s,;"“”]+$/g;

/** Less its bullet and its email address, which must not end up on a public board. */
const nameIn = (line: string): string =>
  line
    .slice(0, LONGEST_LINE)
    .replace(BULLET, '')
    .replace(EMAIL, '')
    .replace(PADDING, '')
    .replace(/"?\t"?|"[,;]"/g, ' ');

/** A name a line, perhaps under a column's heading, or all on one line as in an email's To field. */
function linesOf(text: string): string[] {
  const filled = (parts: string[]): string[] => parts.map((part) => part.trim()).filter(Boolean);
  const lines = filled(text.split(/[\r\n\u2028]/));
  if (lines.length !== 1) return lines.filter((line, index) => index || !HEADING.test(line));
  return filled(lines[0].split(lines[0].includes(';') ? ';' : ','));
}

/** Call within `writing`. A line that is refused keeps no other out. */
export async function addMembers({ db }: Club, names: unknown): Promise<NewMembers> {
  const lines = linesOf(typeof names === 'string' ? names : '');
  if (!lines.length || lines.length > MOST_AT_ONCE) {
    throw new Rejection('malformed', `Give from 1 to ${MOST_AT_ONCE} names, one on each line.`);
  }
  const { added, refused }: NewMembers = { added: [], refused: [] };
  for (const line of lines) {
    try {
      if (!nameIn(line) && line.includes('@')) {
        throw new Rejection(
          'name',
          'The board is public, so give a name and not an email address.',
        );
      }
      if (nameIn(line).split(/[,;]/).length > 2) {
        throw new Rejection(
          'name',
          'This looks like several names. Put each on a line of its own.',
        );
      }
      const name = readName(nameIn(line));
      const owner = await ownerOfName(db, name);
      if (owner) {
        const article = owner.kind === 'account' ? 'An' : 'A';
        const isSame = owner.name.toLowerCase() === name.toLowerCase();
        const reason =
          `${article} ${owner.kind} already has the name ${owner.name}` +
          (isSame ? '.' : ', which looks too like it. Add a surname or an initial.');
        refused.push({ line, reason, id: owner.id });
        continue;
      }
      const { id } = await addPlayer(db, { kind: 'member', profile: randomText(), name });
      added.push({ id, name, secret: await newLink(db, id) });
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      refused.push({ line, reason: error.message });
    }
  }
  return { added, refused };
}
