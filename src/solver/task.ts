/** Work that pauses every few milliseconds, so that its caller may yield to the page or give up. */
export type Task<Result> = Generator<void, Result, void>;

/** Runs a task to its end without a pause. */
export function finish<Result>(task: Task<Result>): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}
