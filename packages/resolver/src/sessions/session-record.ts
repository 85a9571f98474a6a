/** What the companion appends to a session, as a custom entry of this type, whenever it changes. */
export const SESSION_ENTRY = "toolscope";

export interface SessionRecord {
  /** Loaded through the loader. */
  loaded: string[];
  /** Switched off for this session. */
  off: string[];
  /** Active, but kept out of the request. */
  hidden: string[];
  /** The chosen profile, with what choosing it did to the active tools. */
  profile?: { name: string; activated: string[]; suspended: string[] };
  /** The user went back from a profile. */
  hasLeftProfile?: true;
}
