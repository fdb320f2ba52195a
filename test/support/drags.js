// Real drags in a Playwright page. Each goes from the first point through the rest, in straight lines.

export async function centreOf(part) {
  const { x, y, width, height } = await part.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export const DRAGS = {
  async mouse({ mouse }, from, ...stops) {
    await mouse.move(from.x, from.y);
    await mouse.down();
    for (const { x, y } of stops) await mouse.move(x, y, { steps: 5 });
    await mouse.up();
  },
  async finger(page, from, ...stops) {
    const browser = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      browser.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', from);
    for (const [index, to] of stops.entries()) {
      const start = stops[index - 1] ?? from;
      for (const part of [0.2, 0.4, 0.6, 0.8, 1]) {
        const along = (axis) => start[axis] + (to[axis] - start[axis]) * part;
        await touch('touchMove', { x: along('x'), y: along('y') });
      }
    }
    await touch('touchEnd');
  },
};
