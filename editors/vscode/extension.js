"use strict";
const path = require("node:path");
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");
const { isSource } = require("./projects");
const { startServer } = require("./server");

let client;
let restarted = Promise.resolve();

function activate(extension) {
  extension.subscriptions.push(
    vscode.commands.registerCommand("narc.markProject", mark),
    vscode.workspace.onDidOpenTextDocument(claim),
    vscode.workspace.onDidChangeWorkspaceFolders(refresh),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration("narc")) refresh();
    }),
  );
  refresh();
}

function deactivate() {
  return restarted.then(stop);
}

function marked(folder) {
  return vscode.workspace.getConfiguration("narc", folder).get("projects");
}

function projects() {
  return (vscode.workspace.workspaceFolders ?? []).flatMap((folder) =>
    marked(folder).map((name) => path.resolve(folder.uri.fsPath, name)),
  );
}

function mark(uri) {
  const folder = vscode.workspace.getWorkspaceFolder(uri);
  const name = path.relative(folder.uri.fsPath, uri.fsPath).replaceAll(path.sep, "/") || ".";
  return vscode.workspace
    .getConfiguration("narc", folder)
    .update("projects", [...new Set([...marked(folder), name])]);
}

function isInProject(document) {
  return document.uri.scheme === "file" && isSource(document.uri.fsPath, projects());
}

// A manifest can claim only every .txt file, so each is claimed as it opens.
function claim(document) {
  if (document.languageId === "plaintext" && isInProject(document)) {
    vscode.languages.setTextDocumentLanguage(document, "narc");
  }
}

function release(document) {
  if (document.languageId === "narc" && !isInProject(document)) {
    vscode.languages.setTextDocumentLanguage(document, "plaintext");
  }
}

function refresh() {
  vscode.workspace.textDocuments.forEach(release);
  vscode.workspace.textDocuments.forEach(claim);
  // The client shows its own failures, and one must not block the next restart.
  restarted = restarted.then(stop).then(start).catch(console.error);
}

async function stop() {
  const old = client;
  client = undefined;
  if (old?.isRunning()) await old.dispose();
}

async function start() {
  const folders = projects();
  if (folders.length === 0) return;
  const narc = vscode.workspace.getConfiguration("narc").get("path");
  const cwd = vscode.workspace.workspaceFolders[0].uri.fsPath;
  client = new LanguageClient("narc", "narc", () => startServer(narc, cwd), {
    documentSelector: [{ scheme: "file", language: "narc" }],
    initializationOptions: { projects: folders.map((each) => vscode.Uri.file(each).toString()) },
  });
  await client.start();
}

module.exports = { activate, deactivate };
