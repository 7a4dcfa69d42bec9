"use strict";
const path = require("node:path");

/** Whether a file is source in one of the projects, which are absolute paths of folders. */
function isSource(file, projects) {
  return /\.txt$/i.test(file) && projects.some((project) => isVisibleIn(project, file));
}

/** narc skips hidden names and Word's lock files. A way out of the folder starts with a dot too. */
function isVisibleIn(project, file) {
  const inside = path.relative(project, file);
  return (
    !path.isAbsolute(inside) &&
    !inside.split(path.sep).some((name) => name.startsWith(".") || name.startsWith("~$"))
  );
}

module.exports = { isSource };
