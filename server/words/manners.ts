import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";

const obscenities = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** Web and mail addresses, handles and phone numbers: ways to lead a stranger elsewhere. */
const CONTACT = /[@/:]|\w\.[a-z]{2}|(\d\W*){6}/i;

/** Whether a short text may be shown to strangers. */
export function isPolite(text: string): boolean {
  return !CONTACT.test(text) && !obscenities.hasMatch(text);
}
