// The life of the server process.

import type * as vscode from "vscode";
import { State } from "vscode-languageclient/node";
import { Client } from "./client";
import type { Installer } from "./installer";
import { describe } from "./messages";
import { STATUS } from "./protocol";
import type { Status } from "./status";

export class Server {
  private client?: Client;
  /** Starts, stops and installs run one at a time, in the order in which they were asked for. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly installer: Installer,
    private readonly status: Status,
    private readonly output: vscode.OutputChannel,
  ) {}

  get isRunning(): boolean {
    return this.client?.isRunning() ?? false;
  }

  /** The client, started if need be; undefined when no server is installed. */
  start(): Promise<Client | undefined> {
    return this.inTurn(async () => {
      if (this.isRunning) return this.client;
      try {
        await this.shutDown();
        return await this.launch();
      } catch (error) {
        this.status.show("error", describe(error));
        this.output.appendLine(`lexsub could not start: ${error}`);
        throw error;
      }
    });
  }

  stop(): Promise<void> {
    return this.inTurn(() => this.shutDown());
  }

  install(): Promise<void> {
    return this.inTurn(async () => {
      await this.shutDown();
      this.status.show("installing");
      await this.installer.install();
    });
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private async launch(): Promise<Client | undefined> {
    const command = await this.installer.locate();
    if (!command) {
      this.status.show("not-installed");
      return undefined;
    }
    this.output.appendLine(`Starting ${command}`);
    this.status.show("starting");
    this.client = new Client(command, this.output);
    this.client.onNotification(STATUS, ({ state, message }) => this.status.show(state, message));
    this.client.onDidChangeState(({ newState }) => {
      if (newState === State.Stopped) this.status.show("stopped");
    });
    await this.client.connect();
    return this.client;
  }

  private async shutDown(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    // A server that does not answer is killed by the client library, which then rejects.
    await client?.dispose().catch((error) => this.output.appendLine(String(error)));
  }
}
