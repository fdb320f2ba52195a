import type { Messages } from '../../ui/messages/catalogue.js';

/** A machine translation. */
const MESSAGES: Messages = {
  export: '書き出す',
  import: '読み込む',
  reset: 'リセット',
  confirmReset: 'すべての記録、連続日数、残高を消去しますか？',
  erase: '消去',
  imported: '記録を読み込みました。',
  importedHoles: { other: '{n}ホール増えました。' },
  importedGames: { other: '進行中のゲームは{n}件です。' },
  importedBalance: '残高は{before}から{after}になりました。',
  importedStreak: '連続日数は{before}から{after}になりました。',
  importedNothing: '合計に変化はありません。',
  importFuture: '読み込めません：ファイルの日付が未来です。',
  importFarTooLarge: '読み込めません：ファイルが{n} MBを超えています。',
  importTooLarge: '読み込めません：ファイルが1 MBを超えています。',
  importForeign: '読み込めません：ゴルフソリティアの記録ファイルではありません。',
  importDamaged: '読み込めません：ファイルが壊れているか、ありえない数値を含んでいます。',
  importNewer: '読み込めません：新しいバージョンのファイルです。',
  discard: '破棄',
  confirmDiscard: 'このゲームを破棄しますか？終了したホールは記録に残ります。',
  confirmSetAside: 'このゲームを一覧から外しますか？最初からやり直すことはできません。',
  moreGames: { other: 'ほか{n}ゲーム' },
  archiveNoteYesterday: '過去の日のうち、昨日始めたゲームだけが連続日数に数えられます。',
  storageBlocked: 'ストレージが使えないか満杯のため、進行状況は保存されません。',
  storageDamaged: '壊れていた保存データを退避しました。残りはそのままです。',
  storageNewer: '保存データが新しいバージョンのものなので、進行状況は保存されません。',
  badLinkDate: '共有リンクの日付は公開されていないため、今日のゲームを開きました。',
  badLink: '共有リンクが壊れているため、通常のゲームを開きました。',
};

export default MESSAGES;
