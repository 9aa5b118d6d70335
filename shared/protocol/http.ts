export const MAX_UPLOAD_BYTES = 512 * 1024;
export const MAX_UPLOAD_ENTRIES = 2_000;
export const MAX_TITLE_LENGTH = 40;

/** The answer to `GET /api/info`. */
export interface ServerInfo {
  /** The language of a list of the host's own is not known. */
  lists: { name: string; title: string; size: number; language?: string | undefined }[];
  publicRooms: boolean;
  /** From `--public-url`: the address that every invite carries. */
  publicUrl: string | null;
  /** The address on the local network, for invites from a page that was opened on loopback. */
  networkUrl: string | null;
  /** The public VAPID key to subscribe with. Null with `--no-push`. */
  pushKey?: string | null | undefined;
}

/** Any name that tells one visitor from the others at its address, so that each has a share of the limits. */
export const VISITOR_HEADER = "parlour-visitor";
