import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.sourceforge.plantuml.FileFormat;
import net.sourceforge.plantuml.FileFormatOption;
import net.sourceforge.plantuml.SourceStringReader;
import net.sourceforge.plantuml.sequencediagram.AbstractMessage;
import net.sourceforge.plantuml.sequencediagram.Message;
import net.sourceforge.plantuml.sequencediagram.MessageExo;
import net.sourceforge.plantuml.sequencediagram.SequenceDiagram;

/**
 * Prints what PlantUML makes of each file, as rows with tabs. Its command line has no output that lists messages.
 * A row has a file's name and then its kind of diagram, or a message's sender, receiver and label.
 */
public class PlantUmlMessages {
  private static final Pattern TEXT = Pattern.compile("<text[^>]*>([^<]*)</text>");

  public static void main(String[] files) throws IOException {
    for (String file : files) {
      for (var block : new SourceStringReader(Files.readString(Path.of(file))).getBlocks()) {
        var diagram = block.getDiagram();
        print(file, diagram.getClass().getSimpleName());
        if (!(diagram instanceof SequenceDiagram sequence)) continue;
        for (var event : sequence.events()) {
          if (!(event instanceof AbstractMessage drawn) || drawn.getArrowConfiguration().isHidden()) continue;
          if (event instanceof Message message) {
            print(file, message.getParticipant1().getCode(), message.getParticipant2().getCode(), label(drawn));
          } else if (event instanceof MessageExo message) {
            String name = message.getParticipant().getCode();
            boolean arrives = message.getType().name().startsWith("FROM");
            print(file, arrives ? "" : name, arrives ? name : "", label(drawn));
          }
        }
      }
    }
  }

  /** The characters that PlantUML draws for a label, still escaped as XML. */
  private static String label(AbstractMessage message) throws IOException {
    var source = new StringBuilder("@startuml\nhide footbox\nA -> A : ");
    for (var line : message.getLabel()) source.append(line.toString().replace("\\", "\\\\")).append("\\n");
    var svg = new ByteArrayOutputStream();
    new SourceStringReader(source + "\n@enduml").outputImage(svg, new FileFormatOption(FileFormat.SVG, false));
    var texts = TEXT.matcher(svg.toString(StandardCharsets.UTF_8)).results();
    return texts.skip(1).map(text -> text.group(1)).collect(Collectors.joining());
  }

  private static void print(String... cells) throws IOException {
    System.out.write((String.join("\t", cells) + "\n").getBytes(StandardCharsets.UTF_8));
  }
}
