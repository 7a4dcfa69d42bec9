def (misspelt, strict, lenient, allowed, changed, absent, skipped) =
    new File(basedir, 'build.log').text.split('Scanning for projects').tail()

assert misspelt =~ /\[ERROR\] .*bye.txt:3:2: error\[N012\]: there is no tag called `glomy`/
assert misspelt.contains('[ERROR]   hint: did you mean `gloomy`')
assert misspelt =~ /`narc compile` failed: .*bye.txt:3:2/
assert strict =~ /`narc check` failed: .*bye.txt:1:6: warning\[N206\]/
assert lenient =~ /\[WARNING\] .*bye.txt:1:6: warning\[N206\]/
assert lenient.count('narc is skipped') == 1
assert allowed.contains('doubtful is fine')
assert changed =~ /`narc test` failed: .*bye.play:3:1: error\[N040\]/
assert absent =~ /cannot read .*src.main.narc: there is no such file or folder/
assert skipped.count('narc is skipped') == 3
assert !new File(basedir, 'target/classes/dialogue.narc').exists()
true
