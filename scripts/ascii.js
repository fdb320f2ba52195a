/**
 * A classic script is decoded as its page is, so only ASCII is safe in any page. These escapes
 * mean the same in a string, a template, a pattern and JSON.
 */
export const toAscii = (code) =>
  code.replace(/[^\t\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
