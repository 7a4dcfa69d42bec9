// The words of narc. The lexer is given one line at a time, and its first character picks a mode.
// Spoken text is taken as typed, so it has modes of its own, and braces lead back into code.
lexer grammar NarcLexer;

options { caseInsensitive = true; }

@header {
import java.util.ArrayDeque;
import java.util.Deque;
}

@members {
/** Whether the line is in a script, where text starts with who says it. */
public boolean inScript;

/** Whether it is among weights, which start with their sign. */
public boolean inWeights;

/** The token types of the braces that are open, innermost first. */
private final Deque<Integer> braces = new ArrayDeque<>();

@Override
public void reset() {
  super.reset();
  braces.clear();
}

private void open(int brace, int mode) {
  braces.push(brace);
  pushMode(mode);
}

private void close() {
  if (braces.poll() != null) {
    popMode();
  }
}

private boolean isIn(int brace) {
  return !braces.isEmpty() && braces.peek() == brace;
}

/** In a selection, a bar leads to a key, which is code, and a colon leads back to text. */
private void inSelection(int mode) {
  if (isIn(OPEN_SELECTION)) {
    mode(mode);
  }
}

private boolean beforeMarker() {
  return _input.LA(1) == EOF || "#@~/".indexOf(_input.LA(1)) >= 0;
}
}

// ---- The start of a line

INDENT       : BLANK+ -> skip;
// Editors put direction marks at the start of right-to-left lines, where nobody can see them.
UNSEEN       : INVISIBLE (INVISIBLE | BLANK)* {beforeMarker()}? -> skip;
LINE_COMMENT : COMMENT -> skip;

HASHES       : '#'+       -> mode(TERMS);
TILDE        : '~'        -> mode(CODE);
AT_FOR       : '@for'     -> mode(TERMS);
AT_CONCEPT   : '@concept' -> mode(CODE);
AT_ON        : '@on'      -> mode(CODE);
AT_SCENES    : '@scenes'  -> mode(CODE);
AT_EXCHANGE  : '@exchange' -> mode(CODE);
AT_WANT      : '@want'    -> mode(CODE);
AT_ACCEPT    : '@accept'  -> mode(CODE);
AT_GOAL      : '@goal'    -> mode(CODE);
AT_TRIGGER   : '@trigger' -> mode(CODE);
AT_TALK      : '@talk'    -> mode(CODE);
AT_NODE      : '@node'    -> mode(CODE);
AT_PICK      : '@pick'    -> mode(CODE);
AT_POINT     : '@point'   -> mode(CODE);
AT_SLOT      : '@slot'    -> mode(CODE);
AT_TRAIT     : '@trait'   -> mode(CODE);
AT_TAG       : '@tag'     -> mode(CODE);
AT_ACTOR     : '@actor'   -> mode(CODE);
AT_PLACE     : '@place'   -> mode(CODE);
AT_DEFINE    : '@define'  -> mode(CODE);
AT_SET       : '@set'     -> mode(CODE);
AT_VAR       : '@var'     -> mode(CODE);
AT_QUERY     : '@query'   -> mode(CODE);
AT_SIGNAL    : '@signal'  -> mode(CODE);
AT_ACTION    : '@action'  -> mode(CODE);
AT_NETWORK   : '@network' -> mode(CODE);
AT_RELATION  : '@relation' -> mode(CODE);
AT_EMOTION   : '@emotion' -> mode(CODE);
AT_USE       : '@use'     -> mode(CODE);
AT_CLOCK     : '@clock' -> mode(CODE);
AT_KIND      : '@kind' -> mode(CODE);
AT_STYLE     : '@style'   -> mode(CODE);
AT_UNKNOWN   : '@' IDENTIFIER? -> mode(CODE);

WEIGHT_SIGN  : ('+' | DASH_SIGN | '\u2014') {inWeights}? -> mode(CODE);
TEXT_START   : . { _input.seek(_tokenStartCharIndex); mode(inScript ? SPEAKER : TEXT); } -> skip;

// ---- Who says a script's line
mode SPEAKER;

SPEAKER_NAME    : IDENTIFIER -> type(NAME);
SPEAKER_COLON   : [:\uFF1A]  -> type(COLON), mode(TEXT);
SPEAKER_BAR     : [|\uFF5C]  -> type(BAR), mode(TEXT);
SPEAKER_REPLY   : [>\uFF1E] -> type(GREATER), mode(TEXT);
SPEAKER_SPACE   : (BLANK | INVISIBLE)+ -> skip;
SPEAKER_UNKNOWN : . -> type(UNKNOWN);

// ---- Conditions, options, declarations, actions and commands
mode CODE;

IF : 'if';  AND : 'and';  OR : 'or';  NOT : 'not';  TRUE : 'true';  FALSE : 'false';
TO : 'to';  FOR : 'for';

// These are free as names: see the parser's rule `name`.
SET : 'set';      TAG : 'tag';      UNTAG : 'untag';  SIGNAL : 'signal';  IN : 'in';
ACTOR : 'actor';  PLACE : 'place';  PUT : 'put';      MOVE : 'move';      SAY : 'say';
WHY : 'why';      PRINT : 'print';  SHOW : 'show';    WAIT : 'wait';      ANSWER : 'answer';
SEED : 'seed';    MUTE : 'mute';    UNMUTE : 'unmute';  CANCEL : 'cancel';  AS : 'as';
SAVE : 'save';    LOAD : 'load';    RELOAD : 'reload';  POINT : 'point';    AT : 'at';
ROUTE : 'route';  BUSY : 'busy';    IDLE : 'idle';      REMOVE : 'remove';  MAP : 'map';
WANTS : 'wants';  DO : 'do';        REPLY : 'reply';    TALK : 'talk';      PICK : 'pick';
LOOK : 'look';    ABOUT : 'about';  UNSET : 'unset';    ASSIGN_SLOT : 'assign';
LANGUAGE : 'language'; GO : 'go'; CHOOSE : 'choose'; DISMISS : 'dismiss'; PEEK : 'peek';
SKIP_TIME : 'skip'; SLOT : 'slot'; LISTEN : 'listen'; BLOCK : 'block'; UNBLOCK : 'unblock';
REPLAY : 'replay';

NAME        : IDENTIFIER;
NUMBER      : DECIMAL;
QUANTITY    : DECIMAL LETTER NAME_PART*;
STRING      : QUOTE IN_STRING* QUOTE;
OPEN_STRING : QUOTE IN_STRING*;

// Names hold hyphens, so only a dash with spaces around it subtracts.
MINUS : BLANK+ DASH_SIGN BLANK+;
DASH  : DASH_SIGN;

PLUS : '+';      STAR : '*';          SLASH : '/';         PERCENT : '%';
EQUAL : '==';    NOT_EQUAL : '!=';
LESS : '<';      AT_MOST : '<=';      GREATER : '>';       AT_LEAST : '>=';
ASSIGN : '=';    PLUS_ASSIGN : '+=';  MINUS_ASSIGN : DASH_SIGN '=';
DOT : '.';       DOTS : '..' '.'? | '\u2026';  COMMA : ',';
BANG : '!';      QUESTION : '?';      BAR : '|';           ARROW : (DASH_SIGN | '\u2014') '>' | '\u2192';
OPEN_PAREN : '(';    CLOSE_PAREN : ')';
OPEN_BRACKET : '[';  CLOSE_BRACKET : ']';
COLON       : ':' { inSelection(ARM); };
CLOSE_BRACE : '}' { close(); };

CODE_COMMENT : COMMENT {braces.isEmpty()}? -> skip;
CODE_SPACE   : (BLANK | INVISIBLE)+ -> skip;
UNKNOWN      : .;

// ---- The terms of a header, where `_` joins and so cannot be part of a name
mode TERMS;

TERMS_IF       : 'if' -> type(IF), mode(CODE);
TERMS_BRACKET  : '['  -> type(OPEN_BRACKET), mode(CODE);
TERMS_NAME     : LETTER (NAME_PART | '-' NAME_PART)* -> type(NAME);
TERMS_BANG     : '!'  -> type(BANG);
TERMS_QUESTION : '?'  -> type(QUESTION);
TERMS_BAR      : '|'  -> type(BAR);
TERMS_DOT      : '.'  -> type(DOT);
TERMS_COMMENT  : COMMENT -> skip;
TERMS_JOIN     : (BLANK | INVISIBLE | '_')+ -> skip;
TERMS_UNKNOWN  : . -> type(UNKNOWN);

// ---- Spoken text
mode TEXT;

TEXT_COMMENT : BLANK+ COMMENT -> skip;
WORDS        : PLAIN+ (BLANK+ ~[\p{White_Space}\uFEFF{}\\/] PLAIN*)*;
SPACES       : BLANK+;
ESCAPE       : '\\' PUNCTUATION;
BACKSLASH    : '\\' -> type(WORDS);

OPEN_VALUE        : '{'                { open(OPEN_VALUE, CODE); };
OPEN_CALL         : '{#'               { open(OPEN_CALL, CODE); };
OPEN_ALTERNATIVES : '{~'               { open(OPEN_ALTERNATIVES, ARM); };
OPEN_SELECTION    : '{?'               { open(OPEN_SELECTION, CODE); };
OPEN_DIRECTIVE    : '{*'               { open(OPEN_DIRECTIVE, DIRECTIVE); };
OPEN_TEXT_MARK    : '{@' TEXT_MARK     { open(OPEN_TEXT_MARK, ARM); };
OPEN_FEEL         : '{@feel'           { open(OPEN_FEEL, CODE); };
OPEN_THEN         : '{@then'           { open(OPEN_THEN, CODE); };
OPEN_IF           : '{@if' { open(OPEN_IF, CODE); };
OPEN_LABEL        : '{@label' { open(OPEN_LABEL, ARM); };
OPEN_MARK         : '{@' IDENTIFIER?   { open(OPEN_MARK, CODE); };
STRAY_BRACE       : '}';

// ---- Spoken text inside braces, where `|` and `#` mean something and `//` does not
mode ARM;

ARM_WORDS     : PLAIN_IN_ARM+ (BLANK+ PLAIN_IN_ARM+)* -> type(WORDS);
ARM_SPACES    : BLANK+           -> type(SPACES);
ARM_ESCAPE    : '\\' PUNCTUATION -> type(ESCAPE);
ARM_BACKSLASH : '\\'             -> type(WORDS);
HASH          : '#';
ARM_BAR       : '|' { inSelection(CODE); setType(isIn(OPEN_DIRECTIVE) ? WORDS : BAR); };
ARM_CLOSE     : '}' { close(); }           -> type(CLOSE_BRACE);

ARM_VALUE        : '{'  { open(OPEN_VALUE, CODE); }       -> type(OPEN_VALUE);
ARM_CALL         : '{#' { open(OPEN_CALL, CODE); }        -> type(OPEN_CALL);
ARM_ALTERNATIVES : '{~' { open(OPEN_ALTERNATIVES, ARM); } -> type(OPEN_ALTERNATIVES);
ARM_SELECTION    : '{?' { open(OPEN_SELECTION, CODE); }   -> type(OPEN_SELECTION);
ARM_DIRECTIVE    : '{*' { open(OPEN_DIRECTIVE, DIRECTIVE); } -> type(OPEN_DIRECTIVE);
MARK_IN_ARM      : '{@';

// ---- The name and the arguments of a style or a change. An argument may be any word, such as `#c00`
mode DIRECTIVE;

DIRECTIVE_NAME     : IDENTIFIER                 -> type(NAME);
DIRECTIVE_NUMBER   : DECIMAL                    -> type(NUMBER);
DIRECTIVE_QUANTITY : DECIMAL LETTER NAME_PART*  -> type(QUANTITY);
DIRECTIVE_STRING   : QUOTE IN_STRING* QUOTE     -> type(STRING);
DIRECTIVE_COLON    : [:\uFF1A]                  -> type(COLON), mode(ARM);
DIRECTIVE_CLOSE    : '}' { close(); }           -> type(CLOSE_BRACE);
DIRECTIVE_SPACE    : (BLANK | INVISIBLE)+       -> skip;
ARGUMENT           : ~[\p{White_Space}\uFEFF{}:\uFF1A"\u201C\u201D\u201E]+;
DIRECTIVE_UNKNOWN  : .                          -> type(UNKNOWN);

// ---- Characters

fragment COMMENT      : '//' ~[\n]*;
fragment TEXT_MARK    : 'id' | 'note' | 'meta';
fragment IDENTIFIER   : '_'* LETTER (NAME_PART | '_' | '-' NAME_PART)*;
fragment DECIMAL      : [0-9]+ ('.' [0-9]+)? | '.' [0-9]+;
fragment DASH_SIGN    : [-\u2013\u2212];
fragment QUOTE        : ["\u201C\u201D\u201E];
fragment IN_STRING    : ~["\u201C\u201D\u201E\\] | '\\' .;
fragment BLANK        : [\p{White_Space}\uFEFF];
fragment INVISIBLE    : [\u061C\u200B\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069];
fragment PLAIN        : ~[\p{White_Space}\uFEFF{}\\];
fragment PLAIN_IN_ARM : ~[\p{White_Space}\uFEFF{}\\|#];
fragment PUNCTUATION options { caseInsensitive = false; } : [\p{P}$+<=>^`|~];
fragment LETTER      options { caseInsensitive = false; } : [\p{L}];
// The two joiners are part of ordinary spelling in Persian and in Indic scripts.
fragment NAME_PART   options { caseInsensitive = false; } : [\p{L}\p{M}\p{Nd}\u200C\u200D];
