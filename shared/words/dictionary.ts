/** The English words that the server knows. */
export interface Dictionary {
  /** Whether it has this word, given in plain lower-case letters. */
  has(word: string): boolean;
}
