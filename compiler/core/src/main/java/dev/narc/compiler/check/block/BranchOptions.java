package dev.narc.compiler.check.block;

import dev.narc.compiler.check.option.KnownOptions;
import dev.narc.compiler.check.option.KnownOptions.Cooldown;
import dev.narc.compiler.check.option.OptionSet;
import dev.narc.compiler.check.option.OptionSpec;
import dev.narc.compiler.check.option.PinnedId;
import dev.narc.compiler.check.option.Settings;
import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Document.Kind;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import dev.narc.runtime.core.table.Options;
import dev.narc.runtime.core.table.Options.Deal;
import dev.narc.runtime.core.table.Options.Scope;
import dev.narc.runtime.core.table.Script.Manner;
import dev.narc.runtime.core.table.Script.MenuRole;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The options of a block or a branch, with those that it inherits.
 *
 * @param manner how its script is spoken. A concept has only {@code silent}.
 * @param menuRole its {@code shown} and its {@code after}. Whether it is a reply is not an option.
 * @param about whether a trigger has a third role
 * @param cast a scene's free roles
 * @param id what pins a branch's identity, which is not inherited
 */
record BranchOptions(
    Kind kind,
    Options table,
    Manner manner,
    MenuRole menuRole,
    boolean also,
    boolean about,
    boolean unvoiced,
    List<Name> cast,
    @Nullable PinnedId id) {
  private static final int DEFAULT_PRIORITY = 5;
  private static final Cooldown NO_COOLDOWN = new Cooldown(Scope.NOBODY, 0);

  /** The options whose values are names, which could be mistaken for more options. */
  private static final OptionSet NAMING =
      new OptionSet("option", List.of(KnownOptions.ID, KnownOptions.CHANNEL, KnownOptions.CAST));

  /** A line of a talk waits longer than a bark, since the player will be asked to answer it. */
  private static final long PATIENCE_IN_TALK = 60_000;

  static BranchOptions defaults(Kind kind, Settings settings) {
    long recency = kind == Kind.CONCEPT ? settings.get(Settings.RECENCY) : 0;
    boolean ofScenes = kind == Kind.SCENES;
    Cooldown cooldown =
        ofScenes ? new Cooldown(Scope.EVERYONE, settings.get(Settings.COOLDOWN)) : NO_COOLDOWN;
    boolean uniform = !ofScenes && settings.get(Settings.UNIFORM_TIES);
    Options table = plain(DEFAULT_PRIORITY, cooldown, Deal.SHUFFLE, recency, uniform);
    long least = kind == Kind.NODE ? PATIENCE_IN_TALK : 0;
    long patience = Math.max(settings.get(Settings.PATIENCE), least);
    Manner manner = new Manner(false, false, "", patience, 0, false, 0);
    return new BranchOptions(
        kind, table, manner, MenuRole.NONE, kind == Kind.TRIGGER, false, false, List.of(), null);
  }

  /** A follow-up is spoken as its parent is. What decided whether that ran does not apply again. */
  BranchOptions forFollowUps(BranchOptions block) {
    return new BranchOptions(
        Kind.RESPONSE,
        plain(table.priority(), NO_COOLDOWN, table.deal(), block.table.recency(), table.uniform()),
        new Manner(
            false,
            block.manner.rechecks(),
            manner.channel(),
            manner.patience(),
            manner.resume(),
            manner.fleeting(),
            manner.given()),
        new MenuRole(false, block.menuRole.shown(), -1),
        false,
        false,
        unvoiced,
        List.of(),
        null);
  }

  Options forTakes() {
    return plain(DEFAULT_PRIORITY, NO_COOLDOWN, table.deal(), 0, false);
  }

  private static Options plain(
      int priority, Cooldown cooldown, Deal deal, long recency, boolean uniform) {
    return new Options(
        priority,
        Scope.NOBODY,
        cooldown.scope(),
        cooldown.millis(),
        deal,
        1,
        0,
        recency,
        false,
        uniform);
  }

  /** Returns these options with others laid over them. */
  BranchOptions with(List<Option> written, boolean ofBranch, Resolver resolver) {
    if (written.isEmpty()) {
      return this;
    }
    OptionSet allowed = ofBranch ? KnownOptions.ofBranch(kind) : KnownOptions.ofBlock(kind);
    List<Option> mended =
        NAMING.mendCommas(resolver.literals, written, KnownOptions.ofBranch(kind).names());
    OptionSet.Values given =
        allowed.read(resolver.literals, mended, other -> refuse(other, allowed, resolver));
    return new BranchOptions(
        kind,
        choosing(given),
        manner(given),
        new MenuRole(
            false,
            given.get(KnownOptions.SHOWN, menuRole.shown()),
            given.get(KnownOptions.AFTER, -1L)),
        given.get(KnownOptions.ALSO, also),
        given.get(KnownOptions.ABOUT, about),
        given.get(KnownOptions.UNVOICED, unvoiced),
        given.get(KnownOptions.CAST, cast),
        given.pinned(KnownOptions.ID));
  }

  private Options choosing(OptionSet.Values given) {
    Cooldown cooldown =
        given.get(KnownOptions.COOLDOWN, new Cooldown(table.cooldownScope(), table.cooldown()));
    return new Options(
        given.get(KnownOptions.PRIORITY, table.priority()),
        given.get(KnownOptions.ONCE, table.once()),
        cooldown.scope(),
        cooldown.millis(),
        given.get(KnownOptions.DEAL, table.deal()),
        given.get(KnownOptions.CHANCE, table.chance()),
        given.get(KnownOptions.BOOST, table.boost()),
        given.get(KnownOptions.RECENCY, table.recency()),
        given.get(KnownOptions.FINAL, table.isFinal()),
        table.uniform());
  }

  private Manner manner(OptionSet.Values given) {
    return new Manner(
        given.get(KnownOptions.SILENT, manner.silent()),
        given.get(KnownOptions.WHILE, manner.rechecks()),
        given.get(KnownOptions.CHANNEL, manner.channel()),
        given.get(KnownOptions.PATIENCE, manner.patience()),
        given.get(KnownOptions.RESUME, manner.resume()),
        given.get(KnownOptions.FLEETING, manner.fleeting()),
        manner.given()
            | bit(given, KnownOptions.PRIORITY, Manner.PRIORITY)
            | bit(given, KnownOptions.CHANNEL, Manner.CHANNEL)
            | bit(given, KnownOptions.PATIENCE, Manner.PATIENCE)
            | bit(given, KnownOptions.RESUME, Manner.RESUME));
  }

  private static int bit(OptionSet.Values given, OptionSpec<?> option, int bit) {
    return given.written(option).isEmpty() ? 0 : bit;
  }

  /** Reports an option that cannot stand here, and says where it can if that is known. */
  private void refuse(Option option, OptionSet allowed, Resolver resolver) {
    Span span = option.name().span();
    String key = option.name().key();
    if (key.equals("timeout")) {
      resolver.report(span, Fault.UNKNOWN_NAME, Hint.AFTER_FOR_TIMEOUT, allowed.noun(), key);
    } else if (kind == Kind.SCENES && KnownOptions.AGAIN.describes(option)) {
      resolver.report(span, Fault.UNKNOWN_NAME, Hint.AGAIN_ON_POINT, "option of a scene", key);
    } else if (kind == Kind.CONCEPT && KnownOptions.OF_SCRIPT.has(option)) {
      resolver.report(span, Fault.UNKNOWN_NAME, Hint.ONLY_IN_RESPONSE, "option of a concept", key);
    } else {
      allowed.reportUnknown(resolver.literals, option);
    }
  }
}
