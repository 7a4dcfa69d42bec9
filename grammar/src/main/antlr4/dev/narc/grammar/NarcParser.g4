// The syntax of narc. It is parsed a line at a time, so a mistake costs one line. Options, marks
// and settings have one general shape here, and the checker knows which exist.
parser grammar NarcParser;

options { tokenVocab = NarcLexer; }

// ---- A line of a source file

line
    : (text | spokenStep | weight | header | opener | point | slot | filter | declaration
        | TILDE step)? EOF
    ;

opener
    : (AT_CONCEPT | AT_ON | AT_SCENES | AT_GOAL) names optionList*
    | AT_EXCHANGE names optionList* (IF expression optionList*)?
    | (AT_WANT | AT_ACCEPT) (names optionList*)?
    | (AT_TRIGGER | AT_PICK) optionList*
    | AT_TALK name optionList*
    | AT_NODE name optionList* (ARROW next=names optionList*)?
    ;

spokenStep : (speaker=NAME COLON | BAR | GREATER) text?;
weight     : WEIGHT_SIGN amount=expression (IF test=expression)?;
point      : AT_POINT name optionList*;
slot       : AT_SLOT name COLON names optionList*;
filter     : AT_FOR term*;
header     : HASHES term* (IF expression)? optionList*;
term       : sign=(BANG | QUESTION)? atom (BAR atom)*;
atom       : (holder=NAME DOT)? tag=NAME;

optionList : OPEN_BRACKET (option (COMMA option)* COMMA?)? CLOSE_BRACKET;
option     : label=name (value+ (DOTS number | DOT member=name)?)?;

declaration
    : AT_TRAIT name COLON names optionList*                               # traitDeclaration
    | AT_TAG names optionList*                                            # tagDeclaration
    | AT_ACTOR actor                                                      # actorDeclaration
    | AT_PLACE place optionList*                                          # placeDeclaration
    | AT_DEFINE name ASSIGN expression                                    # definition
    | AT_SET key=name ASSIGN value (DOTS number | (COMMA more+=name)+)?   # setting
    | AT_VAR (owner=name DOT)? member=name ASSIGN value scale? optionList* # variableDeclaration
    | AT_QUERY query=name OPEN_PAREN parameters? CLOSE_PAREN COLON result=name # queryDeclaration
    | AT_SIGNAL signature (COMMA signature)* COMMA? optionList*           # signalDeclaration
    | AT_ACTION signature optionList*                                     # actionDeclaration
    | AT_NETWORK names range?                                             # networkDeclaration
    | AT_RELATION names optionList*                                       # relationDeclaration
    | AT_EMOTION names scale? optionList*                                 # emotionDeclaration
    | AT_USE names                                                        # useDeclaration
    | AT_CLOCK unit=name COLON signal=name                                # clockDeclaration
    | AT_KIND name COLON kindValue (COMMA kindValue)* COMMA?              # kindDeclaration
    | AT_STYLE names                                                      # styleDeclaration
    ;

actor      : own=name STRING? (IN outer=name)? (COLON names)? optionList*;
place      : inner=name (IN outer=name)? (COLON names)?;
range      : OPEN_BRACKET min=number DOTS max=number CLOSE_BRACKET;
scale      : OPEN_BRACKET min=number DOTS max=number (COMMA option)* CLOSE_BRACKET;
kindValue  : name STRING?;
signature  : name (OPEN_PAREN parameters? CLOSE_PAREN)?;
parameters : parameter (COMMA parameter)*;
parameter  : label=name COLON type=name;

step : (AS path | WAIT number | GO name arguments? | action) optionList*;

// Any number of alternatives may be a `plainAction`, which is a word and its operands.
action
    : SET path operator=(ASSIGN | PLUS_ASSIGN | MINUS_ASSIGN) expression lasting?      # setAction
    | UNSET path                                                          # plainAction
    | TAG holder=path names other=path? lasting?                          # tagAction
    | UNTAG holder=path names other=path?                                 # untagAction
    | SIGNAL raising                                                      # signalAction
    | CANCEL name (FOR path)?                                             # cancelAction
    | call                                                                # engineAction
    ;

lasting   : FOR number clock=name?;
raising   : on=path name (TO target=path arguments? | arguments (TO target=path)?)?;
arguments : argument (COMMA? argument)*;
argument  : name ASSIGN expression;

// ---- Spoken text

// A line in a translator's file, lexed from the mode TEXT.
translation : text EOF;

text  : (piece | mark)+;
piece : WORDS | SPACES | ESCAPE | HASH | markup;

markup
    : OPEN_VALUE expression CLOSE_BRACE                                   # valueMarkup
    | OPEN_CALL name (TO path)? CLOSE_BRACE                               # callMarkup
    | OPEN_ALTERNATIVES arm (BAR arm)* CLOSE_BRACE                        # alternativesMarkup
    | OPEN_SELECTION expression keyedArm (BAR keyedArm)* CLOSE_BRACE      # selectionMarkup
    | OPEN_DIRECTIVE NAME directiveArgument* (COLON arm)? CLOSE_BRACE     # directiveMarkup
    ;

directiveArgument : NAME | NUMBER | QUANTITY | STRING | ARGUMENT;

arm      : piece*;
keyedArm : value+ COLON arm;

mark
    : OPEN_MARK value* CLOSE_BRACE                                        # valueMark
    | OPEN_TEXT_MARK (WORDS | SPACES | ESCAPE | HASH | BAR)* CLOSE_BRACE  # textMark
    | OPEN_FEEL feeling (COMMA? feeling)* CLOSE_BRACE                     # feelMark
    | OPEN_THEN raising (name number)? CLOSE_BRACE                        # thenMark
    | OPEN_IF expression CLOSE_BRACE                                      # ifMark
    | OPEN_LABEL arm CLOSE_BRACE                                          # labelMark
    ;

feeling : name (PLUS | MINUS)? number;

// ---- Expressions, loosest first. Chains are flat, so only what nests makes a tree deep.

expression  : conjunction (OR conjunction)*;
conjunction : condition (AND condition)*;
condition   : inversion | comparison;
inversion   : NOT condition;
comparison  : sum (operator=(EQUAL | NOT_EQUAL | LESS | AT_MOST | GREATER | AT_LEAST) sum)?;
sum         : product (operators+=(PLUS | MINUS) product)*;
product     : factor (operators+=(STAR | SLASH | PERCENT) factor)*;
factor      : negation | literal | path;
negation    : (DASH | MINUS) factor;
path        : (group | call | head=name) (DOT suffix)*;
suffix      : call | name;
group       : OPEN_PAREN expression CLOSE_PAREN;
call        : name OPEN_PAREN (expression (COMMA expression)*)? CLOSE_PAREN;
literal     : NUMBER | QUANTITY | STRING | TRUE | FALSE;

value  : number | STRING | TRUE | FALSE | name;
number : sign=DASH? (digits=NUMBER PERCENT? | digits=QUANTITY);
names  : name (COMMA name)* COMMA?;

name
    : NAME | SET | TAG | UNTAG | SIGNAL | IN | ACTOR | PLACE | PUT | MOVE | SAY | WHY | PRINT | SHOW
    | WAIT | ANSWER | SEED | MUTE | UNMUTE | CANCEL | AS | SAVE | LOAD | RELOAD | POINT | AT | ROUTE
    | BUSY | IDLE | REMOVE | MAP | ASSIGN_SLOT | WANTS | DO | REPLY | TALK | PICK | LOOK | ABOUT
    | UNSET | LANGUAGE | GO | CHOOSE | DISMISS | PEEK | SKIP_TIME | SLOT | LISTEN | BLOCK | UNBLOCK
    | REPLAY
    ;

// ---- A line typed into the REPL, lexed from the mode CODE

commandLine : prompt=GREATER? command? EOF;

// An action comes last, because `print (x)` would also read as a call to the engine.
command
    : ACTOR actor                                                         # actorCommand
    | PLACE place                                                         # placeCommand
    | PUT inner=name IN outer=name                                        # putCommand
    | MOVE name position                                                  # moveCommand
    | SAY speaker=name concept=name (TO listener=name)?                   # sayCommand
    | WHY name?                                                           # whyCommand
    | PRINT expression                                                    # printCommand
    | SHOW name                                                           # showCommand
    | WAIT number?                                                        # waitCommand
    | SKIP_TIME number                                                    # skipCommand
    | ANSWER name ASSIGN expression                                       # answerCommand
    | SEED DASH? NUMBER                                                   # seedCommand
    | (MUTE | UNMUTE) name                                                # muteCommand
    | (SAVE | LOAD | REPLAY) fileName                                     # fileCommand
    | RELOAD                                                              # reloadCommand
    | LANGUAGE name                                                       # languageCommand
    | POINT own=name COLON kind=name AT position (IN outer=name)?         # pointCommand
    | ROUTE name COLON position (COMMA position)*                         # routeCommand
    | ASSIGN_SLOT keeper=name spot=name DOT seat=name                     # assignCommand
    | SLOT spot=name DOT own=name seat=number? AT position                # slotCommand
    | LISTEN who=name state=name                                          # listenCommand
    | (BLOCK | UNBLOCK) one=name other=name (FOR sense=name)?             # blockCommand
    | (BUSY | IDLE) name                                                  # busyCommand
    | REMOVE name                                                         # removeCommand
    | MAP                                                                 # mapCommand
    | WANTS who=name what=name? (TO target=name)?                         # wantsCommand
    | DO who=name what=name TO target=name (ABOUT third=name)?            # doCommand
    | REPLY name                                                          # replyCommand
    | TALK who=name what=name                                             # talkCommand
    | PICK (number COMMA?)+                                               # pickCommand
    | LOOK name                                                           # lookCommand
    | CHOOSE (number | STRING)                                            # chooseCommand
    | DISMISS                                                             # dismissCommand
    | PEEK raising                                                        # peekCommand
    | action                                                              # actionCommand
    ;

position : x=number y=number height=number?;
fileName : ~EOF+;
