const DAY = 86_400_000;

export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);

export const daysBetween = (from: string, to: string): number =>
  (Date.parse(to) - Date.parse(from)) / DAY;

export const isDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !isNaN(Date.parse(text)) && addDays(text, 0) === text;

/** The date on a calendar in that zone. Throws if there is no such zone. */
export function dateIn(timeZone: string, time: number): string {
  const format = { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' } as const;
  const [month, day, year] = new Date(time).toLocaleDateString('en-US', format).split('/');
  return `${year}-${month}-${day}`;
}

/** Such as "Thursday 4 March", in every zone. */
export const sayDate = (date: string): string =>
  new Date(date).toLocaleDateString('en-GB', {
    timeZone: 'UTC',
    weekday: 'long',
    day: 'numeric',
    month: 'long',
  });
