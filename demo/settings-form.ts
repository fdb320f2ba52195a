import { readFont } from '../src/embed/font.js';
import { canonicalSeed } from '../src/engine/seeds.js';
import { describeColours, followTheme } from './colour-controls.js';
import { find, markInvalid } from './dom.js';
import { control, form } from './form.js';
import { presetOwnDaily } from './own-daily.js';
import { readSettings, type Settings } from './settings.js';

function enable(selector: string, isEnabled: boolean): void {
  find<HTMLInputElement>(selector).disabled = !isEnabled;
}

/** A disabled control is left out of the form's data, and so out of the snippet. */
function enableWhatApplies(): void {
  const mode = control('mode').value;
  const [isSharedDaily, isSeries] = [mode === 'daily', mode === 'series'];
  const difficulty = control('difficulty');
  if (!isSeries && difficulty.value === 'weekly') difficulty.value = 'any';
  form.dataset.mode = mode || 'title';
  enable('#own-daily', isSeries);
  enable('#rules', !isSharedDaily);
  // A seed would skip the title screen.
  enable('#seed', mode === 'single' || mode === 'round');
  enable('#date', isSharedDaily);
  enable('[name=difficulty]', !isSharedDaily);
  enable('[value=weekly]', isSeries);
  // Dailies and rated deals can always be cleared.
  enable('[name=deals]', !isSharedDaily && !isSeries && difficulty.value === 'any');
}

function checkText(): void {
  const [series, font] = [control('series'), control('font')];
  markInvalid(series, !canonicalSeed(series.value));
  markInvalid(font, font.value.trim() !== '' && !readFont(font.value));
}

/** Reports the settings now, and after every change. */
export function watchSettings(report: (settings: Settings) => void): void {
  const update = () => {
    enableWhatApplies();
    followTheme();
    checkText();
    const settings = readSettings(new FormData(form));
    describeColours(settings);
    report(settings);
  };
  find('[name=mode][value=series]').addEventListener('input', presetOwnDaily);
  form.addEventListener('input', update);
  form.addEventListener('submit', (event) => event.preventDefault());
  update();
}
