<?php

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

/** Who is asking about a board: an account, or else a guest, who is known by a key that their browser keeps. */
final class Reader {
	/** 0 for a guest. */
	public int $user_id;
	/** Empty if the browser sent no key. */
	public string $key_hash;
	public ?string $profile;
	/** Null until they have posted or chosen a name. */
	public ?object $player = null;

	private bool $takes_guests;

	public function __construct( \WP_REST_Request $request, bool $takes_guests ) {
		$key = (string) $request->get_header( 'Golf-Player' );

		$this->user_id      = get_current_user_id();
		$this->key_hash     = '' === $key ? '' : hash( 'sha256', $key );
		$this->profile      = current_profile();
		$this->takes_guests = $takes_guests;
		$this->reload();
	}

	public function reload(): void {
		$this->player = $this->user_id ? player_of_account( $this->user_id ) : player_of_key( $this->key_hash );
	}

	public function is( string $player_id ): bool {
		return $this->player && $this->player->id === $player_id;
	}

	/** The name that they own, or else the public name in their profile if no other account has it. */
	public function name(): ?string {
		if ( isset( $this->player->name_key ) ) {
			return $this->player->name;
		}
		$name = $this->user_id ? account_name( wp_get_current_user() ) : null;
		return null === $name || isset( owner_of_name( $name )->user_id ) ? null : $name;
	}

	/** Why no score of theirs would be taken. */
	public function bar(): ?\WP_Error {
		if ( ! $this->user_id && ! $this->takes_guests ) {
			return refusal( 'sign-in', 'Only signed-in readers may post on this board.' );
		}
		return empty( $this->player->is_banned ) ? null : refusal( 'banned', 'The organiser has banned this player.' );
	}

	public function describe(): array {
		$bar = $this->bar();
		return array(
			'kind'    => $this->user_id ? 'account' : 'guest',
			'profile' => $this->profile,
			'name'    => $this->name(),
			'mayName' => empty( $this->player->is_name_fixed ),
			'mayPost' => ! $bar,
		) + ( $bar ? array( 'barred' => $bar->get_error_code() ) : array() );
	}

	/** Why they cannot have a name. */
	public function check_name( string $name, string $today ): ?\WP_Error {
		$owner = owner_of_name( $name );
		if ( $owner && ! $this->player ) {
			// Another request of their own may just have taken it.
			$this->reload();
		}
		$is_free = ! $owner || $this->is( $owner->id ) || gives_way( $owner, (bool) $this->user_id, $today );
		return $is_free ? null : self::name_taken();
	}

	/**
	 * Gives them a name that check_name() has allowed, and makes them a player if they are not one.
	 *
	 * @param ?string $day The date of a new player's first score.
	 */
	public function take_name( string $name, string $today, ?string $day = null ): ?\WP_Error {
		$owner = owner_of_name( $name );
		if ( $owner && ! $this->is( $owner->id ) && gives_way( $owner, (bool) $this->user_id, $today ) ) {
			move_aside( $owner );
		}
		$is_taken = $this->player && ! rename_player( $this->player->id, $name );
		if ( ! $this->player ) {
			$player = array(
				'id'       => $this->user_id ? random_id() : $this->id_for_key(),
				'user_id'  => $this->user_id ?: null,
				'name'     => $name,
				'name_key' => name_key( $name ),
				'last_day' => $day,
			);
			insert_new( 'players', $player );
		}
		$this->reload();
		return $is_taken || ! $this->player ? self::name_taken() : null;
	}

	/** The key is tied first, so that two posts from one browser agree on the id. */
	private function id_for_key(): string {
		$browser = array(
			'key_hash'  => $this->key_hash,
			'player_id' => random_id(),
		);
		insert_new( 'browsers', $browser );
		return select_value( 'SELECT player_id FROM {browsers} WHERE key_hash = %s', $this->key_hash );
	}

	private static function name_taken(): \WP_Error {
		return refusal( 'name-taken', 'Another player has that name.' );
	}
}
