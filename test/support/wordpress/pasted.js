const ROUND = { mode: 'round', seed: 'club night' };
const REPLAY = 'g1-s-2-60-2f1f';

/** What follows the shortcode's name in a stored post, and the attributes that it must give. */
export const PASTED = [
  ['seed="club night" mode="round"', ROUND],
  [`seed='club night' MODE=round /`, ROUND],
  ['seed = "club night", mode = round', ROUND],
  ['seed=“club night” mode=“round”', ROUND],
  ['mode=”round” seed=”club night”', ROUND],
  ['seed=‘club night’ mode=‘round’', ROUND],
  ['seed=„club night“ mode=«round»', ROUND],
  ['seed=« club night » mode=round', ROUND],
  ['seed="club night” mode="round"', ROUND],
  ['seed=“club night" mode=round', ROUND],
  ['seed=&#8220;club night&#8221; mode=&#x201C;round&#x201D;', ROUND],
  ['seed=&ldquo;club night&rdquo; mode=&lsquo;round&rsquo;', ROUND],
  ['seed=&quot;club night&quot; mode=&#039;round&#039;', ROUND],
  ['seed=&amp;#8220;club night&amp;#8221; mode=round', ROUND],
  ['seed="club night"&nbsp;mode="round"', ROUND],
  ['seed="club night"\nmode="round"', ROUND],
  ['seed=”617″', { seed: '617' }],
  ['seed=0', { seed: '0' }],
  ['seed="" rule= mode=round', { mode: 'round' }],
  [`seed=“the captain's cup” mode=round`, { mode: 'round', seed: `the captain's cup` }],
  ['seed=‘rock ’n’ roll’', { seed: 'rock ’n’ roll' }],
  ['seed=“9x9 -- a=b c”', { seed: '9x9 -- a=b c' }],
  ['seed="R&D &#91;1&#93; &quot;a&quot; b\\n 夜"', { seed: 'R&D [1] "a" b\\n 夜' }],
  ['disable=“undo hint” sound=off id=first', { disable: 'undo hint', sound: 'off', id: 'first' }],
  ['scoring=points deals=any rule=wrap', { scoring: 'points', deals: 'any', rule: 'wrap' }],
  [
    'share_url="https://example.com/?a=1&copy=2"',
    { 'share-url': 'https://example.com/?a=1&copy=2' },
  ],
  [
    'share-url=“<a href="https://example.com/">https://example.com/</a>”',
    { 'share-url': 'https://example.com/' },
  ],
  ['seed="&#34;a&#34; &#38; &#60;b&#62; &#92; &#39;"', { seed: `"a" & <b> \\ '` }],
  [
    'series=“Harbour Golf” time_zone=America/New_York first-date=2020-02-29 difficulty=weekly',
    {
      series: 'Harbour Golf',
      'time-zone': 'America/New_York',
      'first-date': '2020-02-29',
      difficulty: 'weekly',
    },
  ],
  [
    'theme=dark sky=azure surface=#111 text=white hearts=red',
    {
      theme: 'dark',
      style: '--golf-sky:azure;--golf-surface:#111;--golf-text:white;--golf-hearts:red;',
    },
  ],
  [
    `card_back_image="/é (1)');color:red;.png"`,
    { style: '--golf-card-back-image:url(/%C3%A9%20%281%29%27%29%3Bcolor:red%3B.png);' },
  ],
  ['card_back_image=/a?b&c', { style: '--golf-card-back-image:url(/a?b\\26 c);' }],
  [`replay="${REPLAY}" at=0`, { replay: REPLAY, at: '0' }],
  [`replay=“ ${REPLAY}\n” at=”3″`, { replay: REPLAY, at: '3' }],
  [`replay="<br>${REPLAY}&nbsp;"`, { replay: REPLAY }],
  [`replay=\n<code>${REPLAY}</code>`, { replay: REPLAY }],
  ['lang=de_DE', { lang: 'de-DE' }],
  [
    'felt=“#123456” accent=F80 card_face=Ivory card-back=“rgb(1, 2, 3)” height=80vh',
    {
      style:
        '--golf-felt:#123456;--golf-accent:#f80;--golf-card-face:ivory;' +
        '--golf-card-back:rgb(1, 2, 3);height:80vh;max-height:none;',
    },
  ],
];
