/** Answers again from memory for as long as the arguments are the very same ones. */
export function remember<Arguments extends unknown[], Answer>(
  work: (...given: Arguments) => Answer,
): (...given: Arguments) => Answer {
  let last: { given: Arguments; answer: Answer } | undefined;
  return (...given) => {
    if (!last?.given.every((value, index) => value === given[index])) {
      last = { given, answer: work(...given) };
    }
    return last.answer;
  };
}
