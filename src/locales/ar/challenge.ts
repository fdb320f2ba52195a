import type { Messages } from '../../ui/messages/catalogue.js';

/** A machine translation. */
const MESSAGES: Messages = {
  friend: 'صديق',
  you: 'أنت',
  yourName: 'اسمك، إن شئت',
  nameInLink: 'تضيف المشاركة اسمك إلى الرابط.',
  helpedName: '{name} (بمساعدة)',

  toBeat: 'نتيجة {name}: {n}. الأقل ضربات يفوز.',
  toBeatShort: 'النتيجة المطلوب تخطيها: {n}، {name}',
  toBeatRound: 'نتيجة {name}: {total} في الجولة، و{n} هنا.',
  bestOfRivals: 'وهي الأفضل بين المنافسين ({n}).',
  ahead: 'تتقدم بـ{n} على {name}',
  behind: 'تتأخر بـ{n} عن {name}',
  levelWith: 'متعادل مع {name}',

  youWon: 'فزت على {name} بفارق {n}',
  rivalWon: 'الفوز لـ{name} بفارق {n}',
  tied: 'تعادلت مع {name}',
  youChoseBetter: 'أضعت ضربات أقل.',
  butYouChoseBetter: 'لكنك أضعت ضربات أقل.',
  rivalChoseBetter: 'اختيارات {name} أفضل.',
  butRivalChoseBetter: 'لكن اختيارات {name} أفضل.',
  choseAlike: 'اختياراتكما متكافئة.',
  standings: 'الترتيب',
  watchRival: 'مشاهدة',
  watchMoves: 'مشاهدة {name}: {game}',
  whereParted: 'أول اختلاف',
  youPlayed: 'نقلتك: {move}.',
  sameMoves: 'نقلاتكما متطابقة.',

  challengeDamaged: 'النتيجة في هذا الرابط مبتورة أو تالفة، لذا استُبعدت.',
  challengeTooLong: 'النتيجة في هذا الرابط طويلة جدًا، لذا استُبعدت.',
  challengeNewer: 'النتيجة في هذا الرابط من إصدار أحدث، لذا استُبعدت.',
  challengeForeign: 'النتيجة في هذا الرابط لتوزيعة أخرى، لذا استُبعدت.',

  theirScore: {
    zero: '{name}: {n} ضربة',
    one: '{name}: ضربة واحدة',
    two: '{name}: ضربتان',
    few: '{name}: {n} ضربات',
    many: '{name}: {n} ضربةً',
    other: '{name}: {n} ضربة',
  },
  theirChoices: 'كلفة الاختيارات',
  theirLine: 'الاختيارات',
  copyHole: 'نسخ تسجيل هذه الحفرة',
  copyPosition: 'نسخ هذا الموقف كلغز',
  replayCopied: 'تم النسخ: {replay}',
  replayToCopy: 'انسخ هذا: {replay}',
  puzzle: 'ماذا كنت ستلعب؟',
  puzzleAsk: 'خذ ورقة تناسب {rank}، أو اسحب من الكومة.',
  puzzleLast: 'الكومة فارغة. خذ ورقة تناسب {rank}.',
  puzzleDots: 'النقاط هي عدد الأوراق في الكومة.',
  puzzleForced: 'لا توجد هنا إلا نقلة واحدة: {move}.',
  badReplay: 'تعذّر عرض التسجيل: فهو مبتور أو فيه خطأ كتابي.',
  badReplayMove: 'تعذّر عرض التسجيل: النقلة {n} غير مسموحة.',
  badReplayLink: 'هذا رابط مشاركة وليس تسجيلًا. افتحه ثم انسخ التسجيل من المراجعة.',
};

export default MESSAGES;
