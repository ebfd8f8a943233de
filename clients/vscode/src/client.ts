// The LSP connection to one server process.

import { setTimeout } from "node:timers/promises";
import * as vscode from "vscode";
import {
  CloseAction,
  ErrorAction,
  LanguageClient,
  RevealOutputChannelOn,
  State,
} from "vscode-languageclient/node";
import { guardActions } from "./actions";
import { READABLE } from "./languages";

const START_SECONDS = 60;

export class Client extends LanguageClient {
  constructor(
    private readonly command: string,
    outputChannel: vscode.OutputChannel,
  ) {
    super(
      "lexsub",
      { command, args: ["serve", "--stdio"] },
      {
        documentSelector: READABLE,
        initializationOptions: { lexsub: vscode.workspace.getConfiguration().get("lexsub") },
        synchronize: { configurationSection: "lexsub" },
        middleware: { provideCodeActions: guardActions },
        outputChannel,
        revealOutputChannelOn: RevealOutputChannelOn.Never,
        // A server that has ended is started again by the writer's next question.
        initializationFailedHandler: () => false,
        errorHandler: {
          error: () => ({ action: ErrorAction.Continue }),
          closed: () => ({ action: CloseAction.DoNotRestart }),
        },
      },
    );
    this.registerFeature({
      fillClientCapabilities(capabilities) {
        capabilities.experimental = { ...capabilities.experimental, lexsubStatus: true };
      },
      initialize() {},
      clear() {},
      getState: () => ({ kind: "static" }),
    });
  }

  /** Log only: the library would raise several notifications for one failure, unasked. */
  override error(message: string, data?: unknown): void {
    super.error(message, data, false);
  }

  /** Like `start`, which may never settle when the program ends or stays silent. */
  connect(): Promise<void> {
    return new Promise((resolve, reject) => {
      const fail = (how: string) => reject(new Error(`${this.command} ${how}.`));
      this.start().then(resolve, () => fail("did not start"));
      this.onDidChangeState(({ newState }) => newState === State.Stopped && fail("did not start"));
      void setTimeout(START_SECONDS * 1000, undefined, { ref: false }).then(() =>
        fail(`did not answer within ${START_SECONDS} seconds`),
      );
    });
  }
}
