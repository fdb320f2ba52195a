import { describe, expect, it } from 'vitest';
import { pressOf, PressRecogniser } from '../../src/shared/press.js';

/** Gives a function that sends one event of a finger, and returns the press that it belongs to. */
function finger(recogniser = new PressRecogniser(), fields = {}) {
  return (type, timeStamp = 0, clientX = 0, more = {}) => {
    const place = { clientX, clientY: 0 };
    const event = {
      ...{ type, timeStamp, pointerId: 1, isPrimary: true, isTrusted: true, detail: 1 },
      ...{ ...place, changedTouches: [place], composedPath: () => [], ...fields, ...more },
    };
    const { forget, begin, followPointer, followTouch, followClick } = recogniser;
    const listeners = {
      pointerdown: [forget, begin],
      touchend: [followTouch],
      click: [followClick],
    };
    for (const listener of listeners[type] ?? [followPointer]) listener(event);
    return pressOf(event);
  };
}

describe('a press is a tap', () => {
  it.each([
    [26, true],
    [27, false],
  ])('after straying %i px and coming back: %s', (farthest, isTap) => {
    const send = finger();
    send('pointerdown');
    send('pointermove', 10, farthest);
    expect(send('pointerup', 5000).isTap).toBe(isTap);
  });

  it.each([
    [250, 26, true],
    [251, 26, false],
    [250, 27, false],
  ])('if a scroll took it, and it ends after %i ms and %i px: %s', (time, slid, isTap) => {
    const send = finger();
    send('pointerdown', 0, 100);
    expect(send('pointercancel').isTap).toBe(false);
    expect(send('touchend', time, 100 + slid).isTap).toBe(isTap);
  });

  it('only once, and never after a cancelled drag', () => {
    const send = finger();
    send('pointerdown');
    send('pointerup');
    expect(send('touchend')).toBeUndefined();
    send('pointerdown').claim = 'drag';
    send('pointercancel');
    expect(send('touchend')).toBeUndefined();
  });
});

it.each([
  [299, 26, true],
  [300, 0, false],
  [100, 27, false],
])('a press %i ms after a release and %i px away is a repeat: %s', (gap, away, isRepeat) => {
  const send = finger();
  send('pointerdown');
  send('pointerup', 1000);
  expect(send('pointerdown', 1000 + gap, away).isRepeat).toBe(isRepeat);
});

it('a press has one click, and a key’s click is not it', () => {
  const send = finger();
  const press = send('pointerdown');
  send('pointerup');
  expect(send('click', 0, 0, { detail: 0 })).toBeUndefined();
  expect(send('click')).toBe(press);
  expect(send('click')).toBeUndefined();
});

it('two thumbs are two presses, and the first is the current one', () => {
  const recogniser = new PressRecogniser();
  const [left, right] = [
    finger(recogniser),
    finger(recogniser, { pointerId: 2, isPrimary: false }),
  ];
  const [first, second] = [left('pointerdown'), right('pointerdown', 0, 200)];
  expect(recogniser.current).toBe(first);
  expect(left('pointerup')).toBe(first);
  expect(right('pointerup', 0, 200)).toBe(second);
  expect([first.isTap, second.isTap]).toEqual([true, true]);
});

it('the right button makes no press', () => {
  expect(finger()('pointerdown', 0, 0, { button: 2 })).toBeUndefined();
});
