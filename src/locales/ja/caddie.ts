import type { Messages } from '../../ui/messages/catalogue.js';

/** A machine translation. */
const MESSAGES: Messages = {
  takeMove: '{card}を取る',
  flipMove: '山札をめくる',
  'hint-clear': '山札をのぞいた最善のクリア：{move}',
  'hint-chain': 'のぞいてもクリア不可。最長連鎖：{move}',
  'hint-flip': 'のぞいてもクリア不可。取れるカードなし：{move}',

  caddie: 'キャディ',
  thinking: 'キャディが考えています…',
  caddieMove: 'キャディの手：{move}。',
  moveInColumn: '{n}列目の{move}',
  otherChoice: 'または、{move}。',
  adviceUnit: '数字：平均で増える打数',
  givesUp: { other: '平均で{n}打の損です。' },
  givesUpLittle: '損は0.1打未満です。',
  justAsGood: '同じくらい良い手です。',

  'reason-only-move': 'ほかに手はありません。',
  mustFlip: '取れるカードがないので、めくります。',
  'reason-clears': { other: '残り{n}枚を取り切ってクリアできます。' },
  'reason-level': '上位{n}つの手は互角です。',
  'reason-chain': '{n}連鎖が始まります。',
  'reason-keep': { other: '{card}は残しましょう。{rank}に必要です。' },
  'reason-taller-card': '同じ数字なら、枚数の多い列から。',
  'reason-taller-column': '同じ連鎖なら、枚数の多い列から。',
  'reason-uncovers': { other: '山札の{n}枚につながる{card}が空きます。' },
  'reason-more-outs': 'チャンスが増えます。山札{total}枚中{n}枚でつながります。',
  'reason-sets-up': '次のめくりで平均{mean}枚つながります（他は{other}枚）。',
  'reason-hard-card': '{card}を片付けます。つながるカードは残り{n}枚です。',
  'reason-digs': '高い列をより深く崩します。',
  'reason-flip-first': '{card}は後に残すほうが得です。',
  'reason-take-first': 'ここはめくるより取るほうが得です。',
  'reason-on-average': '平均スコアが最も良い手です。',

  counter: 'カードカウンター',
  inStock: '山札の残り：{ranks}。',
  rankCount: { other: '{rank}：{n}枚' },

  judging: 'キャディがプレイを確認中…',
  youAndCaddie: 'あなた {you}、キャディ {caddie}',
  youAndCaddieStrokes: '打数：あなた {you}、キャディ {caddie}',
  givenAway: { other: '{n}打のロス（平均）' },
  noneGivenAway: 'ロスなし',
};

export default MESSAGES;
