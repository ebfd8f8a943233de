// The server's additions to LSP; see docs/protocol.md.

import {
  NotificationType,
  type Range,
  RequestType,
  type TextDocumentIdentifier,
  type TextEdit,
} from "vscode-languageclient/node";

export interface SuggestParams {
  textDocument: TextDocumentIdentifier;
  range: Range;
  top?: number;
  minScore?: number;
}

export interface Suggestion {
  text: string;
  lemma: string;
  score: number;
  gloss: string | null;
  textEdits: TextEdit[];
}

export type Reason =
  | "not prose"
  | "not a content word"
  | "nothing fits"
  | "still setting up"
  | "not set up"
  | "document changed";

export interface Answer {
  word: string | null;
  gloss: string | null;
  version: number;
  minScore: number;
  suggestions: Suggestion[];
  reason?: Reason;
}

export interface ServerStatus {
  state: "idle" | "loading" | "ready" | "setting-up" | "not-set-up" | "error";
  message?: string;
}

export const SUGGEST = new RequestType<SuggestParams, Answer, void>("lexsub/suggest");
export const STATUS = new NotificationType<ServerStatus>("lexsub/status");
