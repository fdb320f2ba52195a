import type { Messages } from '../../ui/messages/catalogue.js';

/** A machine translation. */
const MESSAGES: Messages = {
  help: '遊び方',
  helpRules:
    '場のカードをすべて取りましょう。台札と数字が1つ違いなら、列のいちばん手前のカードを取れます。マークは関係ありません。\n' +
    '山札はいつでもめくれます。場が空になるか、山札がなくなって取れるカードもなくなるとホール終了です。',
  helpKingStop: '例外が1つ：Kの上には、Qも含めて何も置けません。',
  queenOnKing: 'Kの上にQ',
  aceOnKing: 'Kの上にA',
  kingOnAce: 'Aの上にK',
  allowed: '置ける',
  notAllowed: '置けない',
  helpPar: {
    other: 'パーは残り{n}枚。スコアカードでは、アンダーパーを丸、オーバーパーを四角で囲みます。',
  },
  helpStreak:
    '今日のゲームをその日のうちに終えましょう。スコアは問いません。毎日続けると連続日数が伸びます。',
  helpScoring:
    'ゴルフ：残ったカード1枚が1打。クリアすると山札の残り枚数がマイナスの打数になります。少ないほど好成績です。\n' +
    'ポイント：連鎖したカードは10、15、20…点。15秒ごとに2点減点。クリアするとボーナスがあります。\n' +
    'カジノ：1ゲームの賭け金は52。残り4枚で返却、3枚以下で2倍になります。',
  controls: '操作',
  helpControls: '列をタップするか、カードを台札へドラッグします。山札をタップするとめくれます。',
  keyTake: 'カードを取る',
  keyFlip: 'めくる',
  keyEnter: 'Enter',
  keySpace: 'スペース',
  tips: 'コツ',
  helpCaddie:
    'キャディはあなたと同じ情報だけで考え、理由も伝えます。おすすめの連鎖は明るい番号で、四角で止まります。暗い番号は劣る連鎖です。+1.2などの数字は、その手で増える打数です。',
  hintPeeks:
    'ヒントは山札をのぞきます。振り返りはのぞかないので、運頼みになる手はヒント通りでもミスになります。',
};

export default MESSAGES;
