// Registers the block in the editor. Its title and attributes come from block.json, by the server.
import { BoardNote, Preview } from './preview.js';
import { Sidebar } from './sidebar.js';

const { blockEditor, blocks, element } = window.wp;
const { createElement: h } = element;

const ESCAPES = { '&amp;': '&', '&lt;': '<', '&gt;': '>' };

/** Saving as an Author turns & into &amp; inside a block's settings. */
const asTyped = (value) =>
  typeof value === 'string' ? value.replace(/&(amp|lt|gt);/g, (entity) => ESCAPES[entity]) : value;

function Edit({ attributes, setAttributes }) {
  const settings = Object.fromEntries(
    Object.entries(attributes).map(([name, value]) => [name, asTyped(value)]),
  );
  function change(name, value) {
    const changes = { [name]: value || undefined };
    // Only a series has a week.
    if (name === 'series' && !value && settings.difficulty === 'weekly')
      changes.difficulty = undefined;
    if (name === 'leaderboard' && !value) changes.guests = undefined;
    setAttributes(changes);
  }
  return h(
    'div',
    blockEditor.useBlockProps(),
    h(Sidebar, { settings, change }),
    settings.leaderboard && h(BoardNote),
    h(Preview, { settings }),
  );
}

blocks.registerBlockType('golf-solitaire/game', { edit: Edit, save: () => null });
