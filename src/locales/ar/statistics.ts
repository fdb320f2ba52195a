import type { Messages } from '../../ui/messages/catalogue.js';

/** A machine translation. */
const MESSAGES: Messages = {
  records: 'الإحصاءات',
  whichGames: 'الألعاب',
  allGames: 'كل الألعاب',
  bestHole: 'أفضل حفرة',
  bestRound: 'أفضل جولة',
  holesPlayed: 'الحُفَر',
  meanStrokes: 'متوسط الضربات',
  shareCleared: 'نسبة الفوز',
  clears: 'مرات الفوز',
  histogram: 'النتائج',
  overParOrMore: '{n} فأكثر فوق البار',
  latest: 'الأحدث',
  notCharted: {
    zero: 'لا يشمل المتوسط ولا الرسم {n} حفرة من إصدار سابق.',
    one: 'لا يشمل المتوسط ولا الرسم حفرة واحدة من إصدار سابق.',
    two: 'لا يشمل المتوسط ولا الرسم حفرتين من إصدار سابق.',
    few: 'لا يشمل المتوسط ولا الرسم {n} حُفَر من إصدار سابق.',
    many: 'لا يشمل المتوسط ولا الرسم {n} حفرةً من إصدار سابق.',
    other: 'لا يشمل المتوسط ولا الرسم {n} حفرة من إصدار سابق.',
  },
  trend: 'الضربات المهدرة',
  trendMean: {
    zero: '{strokes} للحفرة في آخر {n} حفرة. الأقل أفضل.',
    one: '{strokes} في حفرتك الأخيرة. الأقل أفضل.',
    two: '{strokes} للحفرة في آخر حفرتين. الأقل أفضل.',
    few: '{strokes} للحفرة في آخر {n} حُفَر. الأقل أفضل.',
    many: '{strokes} للحفرة في آخر {n} حفرةً. الأقل أفضل.',
    other: '{strokes} للحفرة في آخر {n} حفرة. الأقل أفضل.',
  },
  trendList: 'من الأقدم إلى الأحدث: {list}',
  trendWaiting: 'الكادي يراجع حُفَرك…',
  recent: 'آخر الحُفَر',
  showMore: 'عرض المزيد',
  history: 'أفضل عشر نتائج',
  ended: 'التاريخ',
  notWon: 'دون فوز',
  noHistory: 'لا ألعاب بعد.',
  reviewOf: 'مراجعة {game}',

  archive: 'الأرشيف',
  previousMonth: 'الشهر السابق',
  nextMonth: 'الشهر التالي',
  dayUnplayed: 'لم تُلعب',
  dayUnderWay: 'جارية',
  dayPlayed: 'لُعبت',
  archiveNote: 'الأيام الماضية لا تغيّر أيامك المتتالية.',
};

export default MESSAGES;
