import { canonicalTag } from '../../shared/language.js';

/** Unicode's regions whose week does not start on Monday, for browsers that will not say. */
const STARTS_ON: [day: number, regions: string][] = [
  [5, 'MV'],
  [6, 'AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY'],
  [7, 'AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM'],
  [7, 'MO MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW'],
];

interface WeekInfo {
  firstDay: number;
}

type Locale = Intl.Locale & { getWeekInfo?: () => WeekInfo; weekInfo?: WeekInfo };

/** The day that starts a language's week: 1 for Monday to 7 for Sunday. */
export function firstDayOfWeek(tag: string): number {
  try {
    const locale: Locale = new Intl.Locale(canonicalTag(tag) ?? tag);
    const { region = 'none' } = locale.maximize();
    const listed = STARTS_ON.find(([, regions]) => regions.includes(region))?.[0];
    return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? listed ?? 1;
  } catch {
    // A page with no usable language is shown in English.
    return 7;
  }
}
