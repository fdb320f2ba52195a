/** A language's file, and tags of pages that it must serve. The last row must get English. */
export const SERVED_TAGS = [
  ['nl', ['nl', 'NL', 'nl-BE', 'nl_NL', ' nl ', 'nl-NL-formal']],
  ['de', ['de-CH', 'de-Latn-AT', 'de-u-nu-latn']],
  ['pt-BR', ['pt', 'pt-BR', 'pt_br', 'pt-PT', 'pt-AO', 'pt_PT_ao90']],
  ['zh-Hans', ['zh', 'zh-CN', 'zh_CN', 'zh-SG', 'zh-Hans', 'zh-hans-HK']],
  [undefined, ['zh-TW', 'zh-HK', 'zh-MO', 'zh-Hant', 'zh-Hant-CN', 'en', 'nld1', 'den', '']],
];
