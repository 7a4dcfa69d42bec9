package dev.narc.formats.xlsx;

import dev.narc.formats.sheet.FormulaReferences;
import dev.narc.formats.sheet.RowMoves;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.w3c.dom.Element;

/** The formulas of one sheet: those of its cells, and those of its rules for colours and input. */
final class Formulas {
  private final List<Element> ofCells = new ArrayList<>();
  private final List<Element> ofRules;

  /** Finds a sheet's formulas. Every cell must already have its address. */
  Formulas(Element sheet) {
    ofRules = new ArrayList<>();
    for (Element section : XmlElements.children(sheet)) {
      if (section.getLocalName().equals("sheetData")) {
        ofCells.addAll(XmlElements.descendants(section, "f"));
      } else {
        ofRules.addAll(within(section));
      }
    }
    writeOutShared();
  }

  /** Returns the formulas of the rules in an element. */
  static List<Element> within(Element element) {
    return XmlElements.descendants(element, "*").stream()
        .filter(it -> it.getLocalName().matches("f|formula[12]?"))
        .filter(it -> XmlElements.children(it).isEmpty())
        .toList();
  }

  /**
   * Gives each cell of a shared formula its own copy. Excel stores a formula that was filled down
   * only once, which is right only while no row moves.
   */
  private void writeOutShared() {
    List<Element> shared =
        ofCells.stream().filter(it -> it.getAttribute("t").equals("shared")).toList();
    Map<String, Element> firsts = new HashMap<>();
    for (Element formula : shared) {
      Element first = firsts.computeIfAbsent(formula.getAttribute("si"), unused -> formula);
      int right =
          FormulaReferences.column(address(formula)) - FormulaReferences.column(address(first));
      formula.setTextContent(
          FormulaReferences.shift(first.getTextContent(), row(formula) - row(first), right));
      List.of("t", "si", "ref").forEach(formula::removeAttribute);
    }
  }

  /**
   * Makes the formulas follow the rows of the sheet called {@code moved}. Call it before the cells
   * have their new addresses.
   */
  void follow(String moved, boolean isOwnSheet, RowMoves moves) {
    Predicate<String> isMoved = name -> name.isEmpty() ? isOwnSheet : name.equalsIgnoreCase(moved);
    for (Element formula : ofCells) {
      String text = formula.getTextContent();
      if (isOwnSheet || text.contains("!")) {
        int home = isOwnSheet ? row(formula) : RowMoves.NONE;
        formula.setTextContent(FormulaReferences.follow(text, isMoved, moves, home));
      }
      if (isOwnSheet && formula.hasAttribute("ref")) {
        // An array keeps its size, and starts at its own cell.
        int down = Math.max(moves.destination(row(formula)), 0) - row(formula);
        formula.setAttribute("ref", FormulaReferences.shift(formula.getAttribute("ref"), down, 0));
      }
    }
    for (Element formula : ofRules) {
      String text = formula.getTextContent();
      text = FormulaReferences.follow(text, moved::equalsIgnoreCase, moves, RowMoves.NONE);
      formula.setTextContent(isOwnSheet ? FormulaReferences.followFixed(text, moves) : text);
    }
  }

  void forgetResults() {
    for (Element formula : ofCells) {
      if (formula.getParentNode() instanceof Element cell) {
        XmlElements.children(cell, "v").forEach(XmlElements::remove);
        cell.removeAttribute("t");
      }
    }
  }

  private static String address(Element formula) {
    return formula.getParentNode() instanceof Element cell ? cell.getAttribute("r") : "A1";
  }

  private static int row(Element formula) {
    return FormulaReferences.rows(address(formula)).first();
  }
}
