import { create } from './dom.js';
import { control } from './form.js';

const ownZone = new Intl.DateTimeFormat().resolvedOptions().timeZone;

const zones = [...new Set([...Intl.supportedValuesOf('timeZone'), ownZone, 'UTC'])].sort();
control('time-zone').append(
  ...zones.map((value) => create('option', { value }, value.replaceAll('_', ' '))),
);

function today(): string {
  const now = new Date();
  return new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Fills in a daily that starts today, at the owner's midnight. Nothing typed is replaced. */
export function presetOwnDaily(): void {
  if (control('series').value) return;
  control('series').value = 'Clubhouse Golf';
  control('time-zone').value ||= ownZone;
  control('first-date').value ||= today();
  if (control('difficulty').value === 'any') control('difficulty').value = 'weekly';
}
