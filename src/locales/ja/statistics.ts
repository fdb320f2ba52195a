import type { Messages } from '../../ui/messages/catalogue.js';

/** A machine translation. */
const MESSAGES: Messages = {
  records: '成績',
  whichGames: 'ゲーム',
  allGames: 'すべて',
  bestHole: '最高ホール',
  bestRound: '最高ラウンド',
  holesPlayed: 'ホール数',
  meanStrokes: '平均打数',
  shareCleared: 'クリア率',
  clears: 'クリア数',
  histogram: '結果',
  overParOrMore: '+{n}以上',
  latest: '最新',
  notCharted: { other: '旧バージョンの{n}ホールは、平均とグラフに含まれません。' },
  trend: 'ロスした打数',
  trendMean: { other: '直近{n}ホールで、1ホールあたり{strokes}打。少ないほど好成績です。' },
  trendList: '古い順：{list}',
  trendWaiting: 'キャディが各ホールを確認中…',
  recent: '最近のホール',
  showMore: 'もっと見る',
  history: 'トップ10',
  ended: '終了日時',
  notWon: '未クリア',
  noHistory: 'まだ記録がありません。',
  reviewOf: '{game}を振り返る',

  archive: 'アーカイブ',
  previousMonth: '前の月',
  nextMonth: '次の月',
  dayUnplayed: '未プレイ',
  dayUnderWay: 'プレイ中',
  dayPlayed: 'プレイ済み',
  archiveNote: '過去の日は連続日数に影響しません。',
};

export default MESSAGES;
