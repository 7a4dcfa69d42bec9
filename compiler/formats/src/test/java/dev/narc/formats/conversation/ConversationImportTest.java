package dev.narc.formats.conversation;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.compiler.Compilation;
import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.source.SourceFile;
import dev.narc.formats.ImportedSource;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ConversationImportTest {
  private static final String TOLL =
      """
      <conversation startNode="1" happiness="5.0" anger="+25e-1">
        <node id="2" response="Mind the café step." targetHappiness="8" targetAnger="0"/>
        <!-- The toll has gone up.
             Twice. -->
        <node id="1" response="A penny to cross." branchingNodes=" 2, ,3,">
          <fragment text="a disgrace." type="secondClause"> <!-- rude -->
            <emotionValues happiness="-2" anger="3"/>
          </fragment>
          <fragment text="Your bridge " type="firstClause" modifier="1">
            <emotionValues happiness="0" anger=""/>
          </fragment>
          <fragment text="is" type="conjunction" modifier="1.0"/>
          <fragment text="is far from" type="Conjunction" modifier="-1"/>
          <fragment text="" type="firstClause"/>
        </node>
        <node id="3" targetAnger="6" branchingNodes=""/>
        <!-- The end. -->
      </conversation>
      """;

  @Test
  void writesATalk() {
    ImportedSource imported = of(TOLL);
    assertThat(imported.notices()).isEmpty();
    assertThat(compiled(imported))
        .endsWith(
            """
            @emotion happiness, anger

            @talk toll [happiness 5, anger 2.5]

            // The toll has gone up.
            // Twice.
            @node node-1 -> node-2, node-3
            me: A penny to cross.
            @pick
            Your bridge
            {~}
            @pick
            is
            is far from {@times -1}
            @pick
            // rude
            a disgrace. {@feel happiness -2, anger +3}

            @node node-2 [happiness 8, anger 0]
            me: Mind the café step.

            @node node-3 [anger 6]
            // The end.
            """);
  }

  @Test
  void readsAFileHoweverItWasSaved() {
    for (byte[] saved :
        List.of(
            ("\uFEFF" + TOLL).getBytes(UTF_8),
            TOLL.replace("\n", "\r\n").getBytes(UTF_8),
            TOLL.getBytes(UTF_16),
            ("\uFEFF" + TOLL).getBytes(UTF_16LE),
            ("<?xml version='1.0' encoding='ISO-8859-1'?>" + TOLL).getBytes(ISO_8859_1))) {
      assertThat(ConversationImport.of("toll.xml", saved)).isEqualTo(of(TOLL));
    }
  }

  @Test
  void anyEmotionNamesWork() {
    ImportedSource imported =
        of(
            """
            <conversation startNode="1" selfDoubt="1" rejected="2" joy="3" JOY="4" a.b="5">
              <node id="1" targetSelfDoubt="6" targetJOY="7" targetJoy="8" target_awe="9">
                <fragment text="Hm." type="firstClause">
                  <emotionValues selfdoubt="1" JOY="2" dread="3"/>
                </fragment>
              </node>
            </conversation>
            """);
    assertThat(compiled(imported))
        .endsWith(
            """
            @talk toll [selfDoubt 1, emotion-rejected 2, joy 3, JOY-2 4, a-b 5, awe 0, dread 0]

            @node node-1 [selfDoubt 6, JOY-2 7, joy 8, awe 9]
            @pick
            Hm. {@feel selfDoubt +1, JOY-2 +2, dread +3}
            """);
    assertThat(notices(imported))
        .containsExactly(
            "1 the emotion `rejected` becomes `emotion-rejected`",
            "1 the emotion `JOY` becomes `JOY-2`",
            "1 the emotion `a.b` becomes `a-b`",
            "2 `awe` starts at 0: <conversation> gives it no value",
            "4 `dread` starts at 0: <conversation> gives it no value");
  }

  @Test
  void anyIdsWork() {
    ImportedSource imported =
        of(
            """
            <conversation startNode="-1">
              <node id="-1" response="A." branchingNodes="the end, 1 ?"/>
              <node id="1" response="B."/>
              <node id="the end" response="C."/>
              <node id="?" response="D."/>
            </conversation>
            """);
    assertThat(compiled(imported)).contains("@node node-1-2 -> node-the_end, node-1, node\n");
    assertThat(notices(imported))
        .containsExactly(
            "2 the node `-1` becomes `node-1-2`",
            "4 the node `the end` becomes `node-the_end`",
            "5 the node `?` becomes `node`");
  }

  @Test
  void reportsWhatItDrops() {
    ImportedSource imported =
        of(
            """
            <conversation startNode="1" title="The toll" xml:lang="en">
              <portrait/>
              <node id="1" respons="Hello." response="One,&#13;&#10;  two."
                    branchingNodes="2,2">
                <fragment text="I" type="firstClause" modifier="2" voice="low"/>
                <fragment text="and" type="conjunction" modifier="-1">
                  <emotionValues><anger/></emotionValues>
                </fragment>
              </node>
              <node id="2" response="Bye.">Goodbye.<?pause 2?></node>
            </conversation>
            """);
    assertThat(compiled(imported)).contains("me: One, two.\n@pick\nI\n@pick\nand\n");
    assertThat(notices(imported))
        .containsExactly(
            "1 `xml:lang` is dropped: it is of another namespace",
            "1 `title` is dropped: it is not a number, so not an emotion",
            "2 <portrait> is dropped: <conversation> holds only <node>",
            "3 `respons` is dropped: <node> has no such attribute; did you mean `response`?",
            "3 each line break in `response` becomes a space",
            "3 `2` in `branchingNodes` is dropped: it is listed already",
            "5 `voice` is dropped: <fragment> has no such attribute",
            "5 `modifier` is dropped: only a conjunction's has an effect",
            "6 `modifier` is dropped: this node has no secondClause for it to multiply",
            "7 <anger> is dropped: <emotionValues> holds only attributes",
            "10 the text inside <node> is dropped: only attributes are read",
            "10 the instruction <?pause?> is dropped");
  }

  @Test
  void reportsEveryErrorInOneRun() {
    assertThat(
            errors(
                """
                <conversation startNode="0" anger="high">
                  <node id="1" branchingNodes="1,7" targetAnger="1,5"/>
                  <node id="1" targetAnger="1e999"/>
                  <node>
                    <fragment type="thirdClause"/>
                    <fragment text="Hm."/>
                    <fragment text="and" type="conjunction" modifier="NaN">
                      <emotionValues/>
                      <emotionValues/>
                    </fragment>
                  </node>
                </conversation>
                """))
        .containsExactly(
            "1 `startNode` names `0`, but no node has that id",
            "1 `anger` needs a number such as 2 or -0.5, but is `high`",
            "2 `targetAnger` needs a number such as 2 or -0.5, but is `1,5`",
            "2 `branchingNodes` names `7`, but no node has that id",
            "3 the node on line 2 has the id `1` too",
            "3 `targetAnger` needs a number such as 2 or -0.5, but is `1e999`",
            "4 this <node> has no `id`",
            "5 this <fragment> has no `text`",
            "5 `type` needs firstClause, conjunction or secondClause, but is `thirdClause`",
            "6 this <fragment> has no `type`",
            "7 `modifier` needs a number such as 2 or -0.5, but is `NaN`",
            "9 this <fragment> already has its <emotionValues>");
  }

  @Test
  void refusesWhatIsNoConversation() {
    assertThat(errors("<quest/>"))
        .containsExactly("1 this file holds a <quest>, not a <conversation>");
    assertThat(errors("<conversation/>"))
        .containsExactly(
            "1 this <conversation> has no `startNode`", "1 this <conversation> has no <node>");
    assertThat(errors("<conversation>\n<node response='Tom & Jo'/>").get(0))
        .startsWith("2 this is not well-formed XML: ");
    assertThat(errors("<?xml version='1.0' encoding='runes'?><conversation/>").get(0))
        .contains("runes");
  }

  @Test
  void namesTheCauseOfABadlySavedFile() {
    assertThat(errors("")).containsExactly("1 this file is empty");
    assertThat(errors("\n<?xml version='1.0'?>" + TOLL))
        .containsExactly(
            "2 <?xml ...?> must come first in the file, with not even a space before it");
    assertThat(notices(ConversationImport.of("toll.xml", TOLL.getBytes(ISO_8859_1))))
        .containsExactly(
            "2 cannot read some characters; save the file as UTF-8, or declare its encoding");
  }

  @Test
  void refusesADtd() {
    assertThat(errors("\n<!DOCTYPE conversation [<!ENTITY fee 'penny'>]>\n" + TOLL))
        .containsExactly("2 narc does not read DTDs; remove the <!DOCTYPE>");
  }

  @Test
  void refusesWhatCouldNotCompile() {
    String start = "<conversation startNode='1' joy='1'>\n<node id='1' ";
    assertThat(errors(start + "response='" + "la ".repeat(22_000) + "'/></conversation>"))
        .containsExactly("2 this makes a line longer than the limit of 64 KiB");
    assertThat(errors(start + "targetJoy='1' target_joy='2'/></conversation>"))
        .containsExactly("2 this <node> has two targets for `joy`");
  }

  private static ImportedSource of(String xml) {
    return ConversationImport.of("toll.xml", xml.getBytes(UTF_8));
  }

  /** Returns the source, which must compile. */
  private static String compiled(ImportedSource imported) {
    String source = imported.source().orElseThrow();
    assertThat(
            Compilation.of(List.of(SourceFile.of("toll.txt", source)), Set.of())
                .diagnostics()
                .stream()
                .filter(Diagnostic::isError)
                .map(Diagnostic::message)
                .toList())
        .isEmpty();
    return source;
  }

  private static List<String> errors(String xml) {
    ImportedSource imported = of(xml);
    assertThat(imported.source()).isEmpty();
    return notices(imported);
  }

  private static List<String> notices(ImportedSource imported) {
    return imported.notices().stream().map(each -> each.line() + " " + each.message()).toList();
  }
}
