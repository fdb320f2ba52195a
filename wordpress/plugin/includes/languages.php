<?php
/** The languages that the plugin was built with. The build writes them to languages.json. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

/** @return array<string, string> The words of the sign-in link, by language tag. */
function sign_in_words(): array {
	static $words = null;
	$words        = $words ?? wp_json_file_decode( dirname( PLUGIN_FILE ) . '/languages.json', array( 'associative' => true ) );
	return $words;
}

/** @return string[] Language tags, less English. */
function bundled_languages(): array {
	return array_keys( sign_in_words() );
}

/** As the game chooses: "de" serves "de-CH", "pt-BR" serves "pt-PT", and "zh-Hans" does not serve "zh-TW". */
function bundled_language_for( string $language ): ?string {
	$wanted = strtolower( strtr( trim( $language ), '_', '-' ) );
	$wanted = preg_replace( '/^zh-(tw|hk|mo)\b/', 'zh-hant', $wanted );
	$best   = null;
	foreach ( bundled_languages() as $tag ) {
		if ( 0 === stripos( "$wanted-", "$tag-" ) && false !== strpos( $tag, '-' ) ) {
			return $tag;
		}
		$is_same_script = ( 0 === strpos( $wanted, 'zh-hant' ) ) === ( 'zh-Hant' === $tag );
		if ( $is_same_script && strtok( $tag, '-' ) === strtok( $wanted, '-' ) ) {
			$best = $best ?? $tag;
		}
	}
	return $best;
}
