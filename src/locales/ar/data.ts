import type { Messages } from '../../ui/messages/catalogue.js';

/** A machine translation. */
const MESSAGES: Messages = {
  export: 'تصدير',
  import: 'استيراد',
  reset: 'تصفير',
  confirmReset: 'أتريد مسح كل السجلات والأيام المتتالية والرصيد؟',
  erase: 'مسح',
  imported: 'تم استيراد السجلات.',
  importedHoles: {
    zero: 'لم تُضف حُفَر.',
    one: 'أُضيفت حفرة واحدة.',
    two: 'أُضيفت حفرتان.',
    few: 'أُضيفت {n} حُفَر.',
    many: 'أُضيفت {n} حفرةً.',
    other: 'أُضيفت {n} حفرة.',
  },
  importedGames: {
    zero: 'لا ألعاب جارية.',
    one: 'لعبة واحدة جارية.',
    two: 'لعبتان جاريتان.',
    few: '{n} ألعاب جارية.',
    many: '{n} لعبةً جارية.',
    other: '{n} لعبة جارية.',
  },
  importedBalance: 'كان الرصيد {before} وأصبح {after}.',
  importedStreak: 'كانت الأيام المتتالية {before} وأصبحت {after}.',
  importedNothing: 'لم يتغير أي مجموع.',
  importFuture: 'تعذّر الاستيراد: تاريخ الملف في المستقبل.',
  importFarTooLarge: 'تعذّر الاستيراد: حجم الملف أكبر من {n} ميغابايت.',
  importTooLarge: 'تعذّر الاستيراد: حجم الملف أكبر من 1 ميغابايت.',
  importForeign: 'تعذّر الاستيراد: هذا ليس ملف سجلات لسوليتير الغولف.',
  importDamaged: 'تعذّر الاستيراد: الملف تالف أو فيه أرقام مستحيلة.',
  importNewer: 'تعذّر الاستيراد: الملف من إصدار أحدث من اللعبة.',
  storageBlocked: 'التخزين محظور أو ممتلئ، لذا لن يُحفظ تقدمك.',
  storageDamaged: 'تلف بعض البيانات المحفوظة فوُضع جانبًا. الباقي محفوظ.',
  storageNewer: 'البيانات المحفوظة من إصدار أحدث، لذا لن يُحفظ تقدمك.',
  badLinkDate: 'الرابط المشارَك ليوم غير متاح، لذا هذه توزيعة اليوم.',
  badLink: 'الرابط المشارَك تالف، لذا هذه هي اللعبة المعتادة.',
};

export default MESSAGES;
