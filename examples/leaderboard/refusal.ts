/** A request that is turned down, with its HTTP status and a reason fit to show the player. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, reason: string) {
    super(reason);
    this.status = status;
  }
}
