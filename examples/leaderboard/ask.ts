import { Refusal } from './refusal.js';

const PATIENCE_MS = 15_000;

/**
 * Gets a path, or posts `report` to it. A `Refusal` means that the server said no. After any other
 * failure, a post may or may not have arrived.
 */
export async function ask<Answer>(path: string, report?: object): Promise<Answer> {
  const response = await fetch(path, {
    signal: AbortSignal.timeout(PATIENCE_MS),
    ...(report && {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(report),
    }),
  });
  const answer = await response.json();
  if (response.ok) return answer as Answer;
  const isRefused = response.status < 500 && typeof answer.error === 'string';
  throw isRefused ? new Refusal(response.status, answer.error) : new Error(response.statusText);
}
