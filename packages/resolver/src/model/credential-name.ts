const LAST_WORD =
  /(key|token|secret|passw(or)?d|passphrase|authorization|credential|cookie|signature|(^|[^a-z])(auth|pass|pwd|pat|sig|jwt))s?$/i;

/** Whether a key, flag, header or variable of this name holds a credential. The shell's `PWD` is a folder. */
export const isCredentialName = (name: string): boolean => name !== "PWD" && LAST_WORD.test(name);

/** For a value that would be kept or copied: any word of the name is enough, and some words even inside another. */
export const mayNameCredential = (name: string): boolean =>
  name !== "PWD" &&
  (/pwd|apikey|secret|passw/i.test(name) || name.split(/[_\d-]/).some((word) => LAST_WORD.test(word)));
