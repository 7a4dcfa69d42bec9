package dev.narc.compiler.check.block;

import dev.narc.compiler.check.expr.Scope;
import dev.narc.compiler.check.option.KnownOptions;
import dev.narc.compiler.check.option.LiteralReader;
import dev.narc.compiler.check.option.OptionSet;
import dev.narc.compiler.check.option.OptionSpec;
import dev.narc.compiler.check.resolve.NameTable;
import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.index.Symbol;
import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Response;
import dev.narc.compiler.ir.SaveKeys;
import dev.narc.compiler.ir.Talks;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Document.Block;
import dev.narc.compiler.syntax.Document.Kind;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import dev.narc.runtime.core.table.BranchIdentities;
import dev.narc.runtime.core.table.Script.MenuRole;
import dev.narc.runtime.core.text.Numbers;
import dev.narc.runtime.talks.TalkTable.Feeling;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks one talk, which is a block and the nodes and picks that follow it. */
final class TalkChecker {
  private final BlockChecker blocks;
  private final Resolver resolver;
  private final LiteralReader literals;
  private final List<Block> parts;
  private final String talk;
  private final NameTable<Integer> positions = new NameTable<>();
  private final Map<String, Feeling> opening = new LinkedHashMap<>();

  /** The options of the talk that are about its scripts. */
  private final List<Option> manner = new ArrayList<>();

  private TalkChecker(BlockChecker blocks, List<Block> parts) {
    this.blocks = blocks;
    this.resolver = blocks.resolver;
    this.literals = resolver.literals;
    this.parts = parts;
    this.talk = parts.get(0).firstKey();
  }

  /** Checks the talks among a project's blocks. */
  static List<Talks.Talk> checkAll(List<Block> all, BlockChecker checker) {
    List<List<Block>> talks = new ArrayList<>();
    for (Block block : all) {
      if (block.kind() == Kind.TALK) {
        talks.add(new ArrayList<>());
      }
      if (block.kind().isOfTalk()) {
        talks.get(talks.size() - 1).add(block);
      }
    }
    return talks.stream().map(parts -> new TalkChecker(checker, parts).check()).toList();
  }

  private Talks.Talk check() {
    Block top = parts.get(0);
    opening.putAll(feelings(top.options(), manner));
    List<Block> written = parts.stream().filter(part -> part.kind() == Kind.NODE).toList();
    if (written.isEmpty() && !talk.isEmpty()) {
      resolver.report(
          top.opener().span(), Fault.NO_NODES, Hint.FORM.with("@node opening -> calm, furious"));
    }
    for (int i = 0; i < written.size(); i++) {
      for (Name name : written.get(i).names()) {
        resolver.declare(name, i, positions);
      }
    }
    List<Talks.Node> nodes = new ArrayList<>();
    for (Block part : parts.subList(1, parts.size())) {
      if (part.kind() == Kind.NODE) {
        nodes.add(node(part));
      } else {
        Talks.Node above = nodes.get(nodes.size() - 1);
        above.picks().add(new PickChecker(blocks).check(part, above.event(), optionsOfPick(part)));
      }
    }
    return new Talks.Talk(
        talk, List.copyOf(opening.values()), sentence(top.opener().span()), nodes);
  }

  /** Of a talk's options, only {@code unvoiced} bears on its picks. */
  private List<Option> optionsOfPick(Block pick) {
    List<Option> options = new ArrayList<>(pick.options());
    if (options.stream().noneMatch(KnownOptions.UNVOICED::describes)) {
      manner.stream().filter(KnownOptions.UNVOICED::describes).forEach(options::add);
    }
    return options;
  }

  private Talks.Node node(Block block) {
    String event = talk + "." + block.firstKey();
    List<Option> own = new ArrayList<>();
    Map<String, Feeling> targets = new LinkedHashMap<>(opening);
    targets.putAll(feelings(block.options(), own));
    for (Option option : block.options()) {
      String key = option.name().key();
      if (!talk.isEmpty() && targets.containsKey(key) && !opening.containsKey(key)) {
        Hint.Advice advice = Hint.ADD_TO_TALK.with(key);
        resolver.report(
            option.name().span(), Fault.UNKNOWN_NAME, advice, "emotion in this talk", key);
      }
    }
    List<Option> options = new ArrayList<>(manner);
    own.forEach(each -> options.removeIf(other -> other.name().key().equals(each.name().key())));
    options.addAll(own);
    blocks.addScripts(block, blocks.open(Kind.NODE, List.of(event), options, Scope.plain(false)));
    return new Talks.Node(
        event,
        block.names().isEmpty() ? block.opener().span() : block.names().get(0).span(),
        targets.values().stream().map(Feeling::amount).toList(),
        next(block.opener().next()),
        new ArrayList<>());
  }

  private List<Integer> next(List<Name> names) {
    Set<Integer> next = new LinkedHashSet<>();
    for (Name name : names) {
      Hint.Advice advice = Hint.DECLARE.with("@node " + name.key());
      Integer position = resolver.lookUp("node in this talk", positions, name, advice);
      if (position != null) {
        resolver.mention(Symbol.Kind.NODE, talk, name);
        next.add(position);
      }
    }
    return List.copyOf(next);
  }

  /** Returns the options that name emotions, and puts those about scripts among the others. */
  private Map<String, Feeling> feelings(List<Option> options, List<Option> others) {
    Map<String, Feeling> feelings = new LinkedHashMap<>();
    OptionSet ofScripts = KnownOptions.ofBlock(Kind.NODE);
    NameTable<Symbols.Emotion> emotions = resolver.symbols.emotions;
    List<Option> mended = ofScripts.mendCommas(literals, options, List.copyOf(emotions.names()));
    // Any option may name an emotion, so this only reports those that are given twice.
    ofScripts.read(literals, mended, other -> {});
    for (Option option : mended) {
      String key = option.name().key();
      if (!emotions.has(key) && ofScripts.has(option)) {
        others.add(option);
        continue;
      }
      Symbols.Emotion emotion = resolver.emotion(option.name());
      if (emotion != null) {
        double amount = OptionSpec.number(key, "[" + key + " 4]").read(literals, option);
        checkRange(option, amount, emotion.bounds());
        feelings.put(key, new Feeling(emotion.variable(), amount));
      }
    }
    return feelings;
  }

  private void checkRange(Option option, double amount, LiteralReader.Bounds bounds) {
    if (bounds.clamp(amount) != amount
        && LiteralReader.only(option) instanceof Expression.Quantity) {
      String range = "[" + Numbers.print(bounds.min()) + ".." + Numbers.print(bounds.max()) + "]";
      resolver.report(
          option.span(),
          Fault.OUT_OF_RANGE,
          Hint.WITHIN_EMOTION.with(option.name().key()),
          Numbers.print(amount),
          range);
    }
  }

  /** Adds the script in which the player says a sentence, and returns its header. */
  private Branch sentence(Span span) {
    BranchOptions talks = BranchOptions.defaults(Kind.NODE, blocks.settings);
    BranchOptions options = talks.with(manner, false, resolver).forFollowUps(talks);
    int name = BranchIdentities.digest("@talk " + talk);
    SaveKeys keys = SaveKeys.of(new BranchIdentities.Identity(name, 0, ""));
    Branch head = Branch.unconditional("#", span, name, keys, options.table(), List.of());
    blocks.responses.add(
        new Response(
            head,
            options.manner(),
            false,
            MenuRole.NONE,
            List.of(new Response.Recite()),
            List.of()));
    return head;
  }
}
