package dev.narc.runtime.recording;

/**
 * What an entry of a recording stands for. Files hold these by position, so the list only grows at
 * the end. {@code docs/contributors/recording-format.md} gives each one's names and numbers.
 */
public enum EntryKind {
  START,
  RELOAD,
  ADVANCE,
  SKIP,
  POLL,
  FINISH,
  SET_TIMING,
  CREATE_ACTOR,
  CREATE_PLACE,
  REMOVE,
  PUT_IN,
  MOVE,
  SET_DISPLAY_NAME,
  SET_LISTENER,
  SET_BUSY,
  SET_MUTED,
  TAG,
  UNTAG,
  SET,
  UNSET,
  SET_FEELING,
  SET_RELATED,
  SET_OPINION,
  CREATE_POINT,
  PUT_POINT_IN,
  ASSIGN,
  PLACE_SLOT,
  REMOVE_POINT,
  CREATE_ROUTE,
  REMOVE_ROUTE,
  SAY,
  PEEK,
  RAISE,
  PEEK_SIGNAL,
  CHOOSE,
  DISMISS,
  LIST_EXCHANGES,
  START_EXCHANGE,
  REPLY,
  START_TALK,
  PICK,
  SET_LOOKING,
  END_TALK,
  ANSWER,
  SET_CAN_HEAR,
  SET_CAN_REACH,
  ANSWERS_CHANGED,
  ADD_LANGUAGE,
  SET_LANGUAGE,
  QUERY_ANSWERED,
  HEARING_ANSWERED,
  REACH_ANSWERED,
  EVENT_READ,
  PROBLEM_READ,
  LINE_GIVEN;

  /**
   * Whether it is a call of the game's. Any other entry tells what happened during the last call.
   */
  public boolean isCall() {
    return compareTo(QUERY_ANSWERED) < 0 || compareTo(LINE_GIVEN) > 0;
  }
}
