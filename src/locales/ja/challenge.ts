import type { Messages } from '../../ui/messages/catalogue.js';

/** A machine translation. */
const MESSAGES: Messages = {
  friend: '友だち',
  you: 'あなた',
  yourName: '名前（任意）',
  nameInLink: '共有すると名前がリンクに含まれます。',
  helpedName: '{name}（サポートあり）',

  toBeat: '{name}は{n}打。打数が少ないほうの勝ちです。',
  toBeatShort: '目標は{n}打（{name}）',
  toBeatRound: '{name}はラウンドで{total}打、このホールは{n}打。',
  bestOfRivals: 'ライバル{n}人中の最高記録です。',
  ahead: '{name}に{n}枚リード',
  behind: '{name}に{n}枚遅れ',
  levelWith: '{name}と互角',

  youWon: '{name}に{n}打差で勝ち',
  rivalWon: '{name}が{n}打差で勝ち',
  tied: '{name}と引き分け',
  youChoseBetter: 'ロスが少なかったのはあなたです。',
  butYouChoseBetter: 'ただし、ロスが少なかったのはあなたです。',
  rivalChoseBetter: 'ロスが少なかったのは{name}です。',
  butRivalChoseBetter: 'ただし、ロスが少なかったのは{name}です。',
  choseAlike: '選択は互角でした。',
  challenger: '挑戦者',
  answerTied: '引き分け',
  answerAbout: '2人とも同じカードでプレーしました。打数の少ないほうが勝ちです。',
  answerMovedOn: '打数の少ないほうが勝ちです。このページのカードは変わりました。',
  playTheseCards: 'このカードでプレー',
  standings: '順位',
  watchRival: '見る',
  watchMoves: '{name}の手順を見る：{game}',
  whereParted: '分かれ目へ',
  youPlayed: 'あなたの手：{move}。',
  sameMoves: '手順はまったく同じでした。',

  challengeDamaged: 'リンクのスコアが途切れているか壊れているため、除外しました。',
  challengeTooLong: 'リンクのスコアが長すぎるため、除外しました。',
  challengeNewer: 'リンクのスコアは新しいバージョンのものなので、除外しました。',
  challengeForeign: 'リンクのスコアは別の配りのものなので、除外しました。',

  theirScore: { other: '{name}：{n}打' },
  theirChoices: '選択によるロス',
  theirLine: '選択',
  copyHole: 'このホールのリプレイをコピー',
  copyPosition: 'この局面を問題としてコピー',
  replayCopied: 'コピーしました：{replay}',
  replayToCopy: 'これをコピー：{replay}',
  puzzle: 'あなたならどうする？',
  puzzleAsk: '{rank}に合うカードを取るか、山札をめくってください。',
  puzzleLast: '山札は空です。{rank}に合うカードを取ってください。',
  puzzleDots: '点は山札に残っている枚数です。',
  puzzleForced: 'ここで指せる手は1つだけです：{move}。',
  badReplay: 'リプレイを表示できません。途切れているか、入力に誤りがあります。',
  badReplayMove: 'リプレイを表示できません。{n}手目が反則です。',
  badReplayLink:
    'これは共有リンクで、リプレイではありません。リンクを開き、振り返りからコピーしてください。',
};

export default MESSAGES;
