def (passing, renamed) = new File(basedir, 'build.log').text.split('Scanning for projects').tail()

assert passing.contains('[INFO] 1 passed, 0 failed')
assert passing =~ /\[INFO\] .*narc is fine/
assert renamed =~ /(?s)Game\.java.*cannot find symbol.*BYE/

def jar = new File(basedir, 'target/game-1.jar')
def runtime = new File(localRepositoryPath, "dev/narc/narc-runtime/$version/narc-runtime-${version}.jar")
new URLClassLoader([jar, runtime]*.toURI()*.toURL() as URL[], (ClassLoader) null).withCloseable { loader ->
  def game = loader.loadClass('game.Game')
  assert game.bye('en') == 'Mind the step.'
  assert game.bye('fr') == 'Attention \u00e0 la marche.'
  assert loader.getResource('dialogue.pseudo.narc') != null
}
true
