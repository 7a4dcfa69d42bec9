package dev.narc.compiler.check.block;

import dev.narc.compiler.check.option.KnownOptions;
import dev.narc.compiler.check.option.KnownOptions.Cooldown;
import dev.narc.compiler.check.option.OptionSpec;
import dev.narc.compiler.check.option.OptionValues;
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
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The options of a block or a branch, with those that it inherits.
 *
 * @param manner how its script is spoken. A concept has only {@code silent}.
 * @param about whether a trigger has a third role
 * @param cast a scene's free roles
 * @param id what pins a branch's identity, which is not inherited
 */
record BranchOptions(
    Kind kind,
    Options table,
    Manner manner,
    boolean also,
    boolean about,
    List<Name> cast,
    @Nullable PinnedId id) {
  private static final int DEFAULT_PRIORITY = 5;

  /** A line of a talk waits longer than a bark, since the player will be asked to answer it. */
  private static final long PATIENCE_IN_TALK = 60_000;

  static BranchOptions defaults(Kind kind, Settings settings) {
    long recency = kind == Kind.CONCEPT ? settings.recency() : 0;
    Options table =
        kind == Kind.SCENES
            ? new Options(
                DEFAULT_PRIORITY,
                Scope.NOBODY,
                Scope.EVERYONE,
                settings.cooldown(),
                Deal.SHUFFLE,
                1,
                0,
                0,
                false,
                false)
            : ungated(DEFAULT_PRIORITY, Deal.SHUFFLE, recency, settings.uniformTies());
    long patience = Math.max(settings.patience(), kind == Kind.NODE ? PATIENCE_IN_TALK : 0);
    return new BranchOptions(
        kind,
        table,
        new Manner(false, false, "", patience, 0, false),
        kind == Kind.TRIGGER,
        false,
        List.of(),
        null);
  }

  /** A follow-up is spoken as its parent is. What decided whether that ran does not apply again. */
  BranchOptions forFollowUps(BranchOptions block) {
    return new BranchOptions(
        Kind.RESPONSE,
        ungated(table.priority(), table.deal(), block.table.recency(), table.uniform()),
        new Manner(
            false,
            block.manner.rechecks(),
            manner.channel(),
            manner.patience(),
            manner.resume(),
            manner.fleeting()),
        false,
        false,
        List.of(),
        null);
  }

  Options forTakes() {
    return ungated(DEFAULT_PRIORITY, table.deal(), 0, false);
  }

  private static Options ungated(int priority, Deal deal, long recency, boolean uniform) {
    return new Options(
        priority, Scope.NOBODY, Scope.NOBODY, 0, deal, 1, 0, recency, false, uniform);
  }

  /** Returns these options with others laid over them. */
  BranchOptions with(List<Option> written, boolean ofBranch, Resolver resolver) {
    if (written.isEmpty()) {
      return this;
    }
    List<OptionSpec<?>> specs = ofBranch ? KnownOptions.ofBranch(kind) : KnownOptions.ofBlock(kind);
    List<String> known = OptionSpec.names(KnownOptions.ofBranch(kind));
    List<Option> mended =
        OptionValues.mendCommas(
            resolver.literals,
            written,
            List.of(KnownOptions.ID, KnownOptions.CHANNEL, KnownOptions.CAST),
            known);
    OptionValues given =
        OptionValues.of(
            resolver.literals, mended, specs, other -> refuse(other, ofBranch, specs, resolver));
    return new BranchOptions(
        kind,
        choosing(given),
        manner(given),
        given.get(KnownOptions.ALSO, also),
        given.get(KnownOptions.ABOUT, about),
        given.get(KnownOptions.CAST, cast),
        given.last(KnownOptions.ID).filter(PinnedId::isValid).orElse(null));
  }

  private Options choosing(OptionValues given) {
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

  private Manner manner(OptionValues given) {
    return new Manner(
        given.get(KnownOptions.SILENT, manner.silent()),
        given.get(KnownOptions.WHILE, manner.rechecks()),
        given.get(KnownOptions.CHANNEL, manner.channel()),
        given.get(KnownOptions.PATIENCE, manner.patience()),
        given.get(KnownOptions.RESUME, manner.resume()),
        given.get(KnownOptions.FLEETING, manner.fleeting()));
  }

  /** Reports an option that cannot stand here, and says where it can if that is known. */
  private void refuse(
      Option option, boolean ofBranch, List<OptionSpec<?>> allowed, Resolver resolver) {
    Span span = option.name().span();
    String key = option.name().key();
    if (kind == Kind.SCENES && KnownOptions.AGAIN.describes(option)) {
      resolver.report(span, Fault.UNKNOWN_NAME, Hint.AGAIN_ON_POINT, "option of a scene", key);
    } else if (kind == Kind.CONCEPT && OptionSpec.names(KnownOptions.OF_SCRIPT).contains(key)) {
      resolver.report(span, Fault.UNKNOWN_NAME, Hint.ONLY_IN_RESPONSE, "option of a concept", key);
    } else {
      resolver.literals.unknownWord(
          option.name(), ofBranch ? "option" : "block option", OptionSpec.names(allowed));
    }
  }
}
