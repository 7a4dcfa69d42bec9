/**
 * Some Stairs, a dungeon crawl. Keys come in, and shapes and subtitles go out. {@code DungeonCrawl}
 * has the rules and draws nothing. It tells what happens to {@code Dialogue}, the only class that
 * calls narc's runtime. The build generates {@code Names} from the dialogue.
 */
@NullMarked
package dev.narc.stairs;

import org.jspecify.annotations.NullMarked;
